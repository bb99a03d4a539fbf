import type { Json, JsonObject } from "../base/json.ts";
import { isJsonObject } from "../base/json.ts";
import { textOf } from "../base/template.ts";
import type { Query } from "../model/query.ts";
import type { Result } from "../model/result.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Voice } from "../reply/voice.ts";
import { evaluate } from "./evaluate.ts";
import { columnAt } from "./filter.ts";
import type { Table } from "./table.ts";
import { tableOf } from "./table.ts";

/** A table with its header first. */
export interface Sheet {
  name: string;
  lines: Json[][];
}

const NUMBER = /^[-+]?\d[\d,]*(?:\.\d+)?%?$/;
/** Where a spreadsheet would begin a formula. In many countries it also splits cells at a semicolon. */
const FORMULA = /^(?=[\t\r]|\s*[=+\-@＝＋－＠])|(?<=;)(?=[\s"]*[=@]|[+-])/g;

/** Each table of a result: its lists or, where a question grouped its rows, the groups. */
export function sheetsOf(result: Result, skill: Skill, voice: Voice, timezone: string): Sheet[] {
  const { output, derived } = result;
  const tables = listsIn(output).flatMap((list) => tableOf(list, skill, timezone, voice.language) ?? []);
  return tables.flatMap((table) => {
    const groups = derived?.query.groupBy ? groupsOf(table, derived.query, voice) : undefined;
    const rows = table.rows.map((_, row) => table.columns.map(({ cells }) => cells[row] ?? null));
    const lines = groups ?? [table.columns.map(({ label }) => label), ...rows];
    return rows.length > 0 && table.columns.length > 0 ? { name: table.name || skill.name, lines } : [];
  });
}

/** The output once for each of its lists of records, with that one alone. */
function listsIn(output: Json): Json[] {
  if (!isJsonObject(output)) return [output];
  const isRecords = (value: Json) => Array.isArray(value) && value.some(isJsonObject);
  const entries = Object.entries(output);
  const only = (name: string): JsonObject =>
    Object.fromEntries(entries.filter(([key, value]) => key === name || !Array.isArray(value)));
  const names = entries.flatMap(([name, value]) => (isRecords(value) ? name : []));
  return names.length > 1 ? names.map(only) : [output];
}

function groupsOf(table: Table, query: Query, voice: Voice): Json[][] | undefined {
  const findings = evaluate(table, query);
  if ("misfit" in findings) return undefined;
  const { compute, groupBy } = query;
  const figure = voice.label("figure", { kind: compute?.kind, column: columnAt(table, compute?.column)?.label });
  const hasUnits = findings.tallies.some(({ unit }) => unit);
  const lines = findings.tallies.map(({ group, amount, unit }) => [
    group,
    amount.toFixed(),
    ...(hasUnits ? [unit] : []),
  ]);
  return [[columnAt(table, groupBy)?.label ?? "", figure, ...(hasUnits ? [""] : [])], ...lines];
}

/** RFC 4180. Excel reads UTF-8 only after a byte order mark, which other programs trip over, so it is there only if needed. */
export function csvOf({ lines }: Sheet): string {
  const text = lines.map((line) => `${line.map(cellOf).join(",")}\r\n`).join("");
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

/** An apostrophe keeps a text from being run as a formula (G7). A number needs none, negative or not. */
function cellOf(value: Json): string {
  const text = textOf(value);
  const inert = typeof value === "number" || NUMBER.test(text) ? text : text.replace(FORMULA, "'");
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
