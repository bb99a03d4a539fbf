import { rowsOf } from "../../dialogue/rows.ts";
import type { Exchange, Result, Task } from "../../dialogue/session.ts";
import { isJsonObject, type Json, type JsonObject } from "../../json.ts";
import type { Skill } from "../../skill/manifest.ts";
import type { Schema } from "../../skill/schema.ts";
import type { Question } from "../decision.ts";

/** Stands in the prompt for a sensitive value. */
export const HIDDEN = "[hidden]";

const SHOWN_ITEMS = 5;
const SHOWN_FIELDS = 30;
const SHOWN_CHARACTERS = 200;
/** A shorter secret is hidden only where it is the whole value, or its digits would be cut out of every figure. */
const SHORTEST_EMBEDDED_SECRET = 3;

/** What the model may see of a session. All but `recent` are lines of JSON. */
export interface SessionView {
  pending: string[];
  /** Newest first. */
  results: string[];
  summary: string[];
  recent: Exchange[];
}

export function viewOf({ session, pending, recent, ranking }: Question): SessionView {
  const known = [pending, ...recent, ...ranking.candidates.map(({ skill }) => skill)].filter((skill) => !!skill);
  const versionsOf = (name: string) => known.filter((skill) => skill.name === name);
  const secrets = [...session.tasks, ...session.results].flatMap(({ skill, params }) =>
    versionsOf(skill).flatMap(({ input }) => secretsIn(params, input)),
  );

  const taskLine = ({ skill, params, awaiting }: Task) => ({
    pending_call: skill,
    params: shownParams(params, versionsOf(skill), secrets),
    awaiting: awaiting.kind === "params" ? awaiting.asked : "confirmation",
  });

  const resultLine = ({ ref, skill, params, output }: Result) => {
    const versions = versionsOf(skill);
    // Without the skill's schema, any of its parameters may be a sensitive one.
    const unshown = versions.length > 0 ? secrets : [...secrets, ...leavesOf(params)];
    return {
      result: ref,
      skill,
      params: shownParams(params, versions, unshown),
      row_count: rowsOf(output)?.items.length,
      output: abridged(output, unshown),
    };
  };

  const lines = (values: object[]) => values.map((value) => JSON.stringify(value));
  return {
    pending: lines(pending ? session.tasks.slice(0, 1).map(taskLine) : []),
    results: lines(session.results.map(resultLine)),
    summary: lines(session.summary ? [{ earlier_requests: hide(session.summary, secrets) }] : []),
    recent: session.recent.map(({ user, bot }) => ({ user: hide(user, secrets), bot: hide(bot, secrets) })),
  };
}

/** Never abridged, since a follow-up copies them. */
function shownParams(params: JsonObject, versions: Skill[], secrets: string[]): JsonObject {
  const fromCaller = (name: string) => versions.some(({ input }) => input.properties?.[name]?.["x-caller"]);
  const holdsSecret = (value: Json) => leavesOf(value).some((leaf) => hide(leaf, secrets) !== leaf);
  return Object.fromEntries(
    Object.entries(params)
      .filter(([name]) => !fromCaller(name))
      .map(([name, value]) => [name, holdsSecret(value) ? HIDDEN : value]),
  );
}

function abridged(value: Json, secrets: string[]): Json {
  if (Array.isArray(value)) {
    const shown = value.slice(0, SHOWN_ITEMS).map((item) => abridged(item, secrets));
    return value.length > SHOWN_ITEMS ? [...shown, `… ${value.length - SHOWN_ITEMS} more`] : shown;
  }
  if (isJsonObject(value)) {
    const fields = Object.entries(value).slice(0, SHOWN_FIELDS);
    return Object.fromEntries(fields.map(([key, field]) => [hide(key, secrets), abridged(field, secrets)]));
  }
  const text = hide(String(value), secrets);
  if (text.length > SHOWN_CHARACTERS) return `${text.slice(0, SHOWN_CHARACTERS)}…`;
  return text === String(value) ? value : text;
}

function secretsIn(value: Json, schema: Schema | undefined): string[] {
  if (!schema) return [];
  if (schema["x-sensitive"]) return leavesOf(value);
  if (Array.isArray(value)) return value.flatMap((item) => secretsIn(item, schema.items));
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([name, field]) => secretsIn(field, schema.properties?.[name]));
}

function leavesOf(value: Json): string[] {
  if (value === null || value === "") return [];
  return typeof value === "object" ? Object.values(value).flatMap(leavesOf) : [String(value)];
}

function hide(text: string, secrets: string[]): string {
  if (secrets.includes(text)) return HIDDEN;
  return secrets
    .filter((secret) => secret.length >= SHORTEST_EMBEDDED_SECRET)
    .sort((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
}
