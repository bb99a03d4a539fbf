import { escapeLines, escapeMarkdown } from "../base/escape.ts";
import { mapInSlices } from "../base/event-loop.ts";
import { isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../base/json.ts";
import { paragraphs } from "../base/markdown.ts";
import { textOf } from "../base/template.ts";
import { isStoredFile } from "../model/file.ts";
import { isPaging } from "../model/next-page.ts";
import { rowsOf } from "../model/rows.ts";
import { capitalised } from "../model/skill/label.ts";
import { isWrapper } from "../model/skill/parameters.ts";
import { type Translation, wordFor } from "../model/skill/translation.ts";
import { briefly, columnsIn, leavesIn, tellingColumns } from "./columns.ts";
import { inline, labelOfPath } from "./values.ts";
import type { Voice } from "./voice.ts";

/** In a longer card, the record's own fields come before those of the objects in it. */
const SHORT_CARD = 20;

/** A skill's output as lists and tables, for when it has no `reply` template. */
export async function renderOutput(voice: Voice, output: Json, words: Translation = {}): Promise<string> {
  // The file itself follows the reply.
  if (isStoredFile(output)) return voice.say("done");
  if (Array.isArray(output)) return (await renderList(voice, output, words)) || voice.say("empty");
  return (
    (isJsonObject(output) ? await renderRecord(voice, output, words) : escapeLines(textOf(output))) || voice.say("done")
  );
}

async function renderRecord(voice: Voice, record: JsonObject, words: Translation): Promise<string> {
  const isPage = rowsOf(record)?.items.every(isJsonObject);
  const leaves = leavesIn(record).filter(({ path, value }) => !isPage || Array.isArray(value) || !isPaging(path));
  const [only] = leaves;
  if (only && leaves.length === 1 && Array.isArray(only.value) && only.path.every(isWrapper))
    return renderOutput(voice, only.value, words);
  if (leaves.length > SHORT_CARD) leaves.sort((a, b) => a.path.length - b.path.length);

  const tables: [name: string, rows: Json[]][] = [];
  const facts = await mapInSlices(leaves, ({ path, value }) => {
    const name = nameOf(path, words);
    if (!isRecords(value)) return fact(name, wordFor(words.choices, value) ?? value);
    tables.push([name, value]);
    return "";
  });
  const parts = [facts.filter(Boolean).join("\n")];
  for (const [name, rows] of tables) parts.push(`**${heading(name)}**`, await renderList(voice, rows, words));
  return parts.filter(Boolean).join("\n\n");
}

async function renderList(voice: Voice, items: Json[], words: Translation): Promise<string> {
  const columns = isRecords(items) ? await columnsIn(items) : undefined;
  if (!columns?.length) return (await mapInSlices(items, (item) => `- ${cell(item)}`)).join("\n");
  const shown = tellingColumns(columns);
  const lines = await mapInSlices(items, (item) =>
    row(shown.map(({ path }) => valueAt(item, path)).map((value) => wordFor(words.choices, value) ?? briefly(value))),
  );
  const table = [header(shown.map(({ path }) => nameOf(path, words))), ...lines].join("\n");
  const count = columns.length - shown.length;
  return paragraphs(table, count > 0 && voice.say("moreColumns", { count }));
}

function isRecords(value: Json): value is JsonObject[] {
  return Array.isArray(value) && value.length > 0 && value.every(isJsonObject);
}

export function renderTable(labels: string[], rows: (Json | undefined)[][]): string {
  return [header(labels), ...rows.map(row)].join("\n");
}

function header(labels: string[]): string {
  return `| ${labels.map(heading).join(" | ")} |\n|${" --- |".repeat(labels.length)}`;
}

function row(values: (Json | undefined)[]): string {
  return `| ${values.map(cell).join(" | ")} |`;
}

export function renderFacts(facts: [label: string, value: Json][]): string {
  return facts.map(([label, value]) => fact(label, value)).join("\n");
}

function fact(label: string, value: Json): string {
  return `- **${heading(label)}:** ${cell(value) || "–"}`;
}

function nameOf(path: JsonPath, { labels }: Translation): string {
  return wordFor(labels, path.join(".")) ?? labelOfPath(path);
}

function heading(label: string): string {
  return escapeMarkdown(capitalised(label));
}

function cell(value: Json | undefined): string {
  return escapeMarkdown(inline(value));
}
