import { unescapeMarkdown } from "../../base/escape.ts";
import { isJsonObject, type Json, type JsonObject, leavesOf } from "../../base/json.ts";
import { isMasked, MASK, maskText, maskValue, sensitiveValues } from "../../model/mask.ts";
import type { Result } from "../../model/result.ts";
import { rowsOf } from "../../model/rows.ts";
import type { Exchange } from "../../model/session.ts";
import type { Skill } from "../../model/skill/manifest.ts";
import type { QueriedResult } from "../../model/transcript.ts";
import type { Question } from "../decision.ts";

const WHOLE = { items: Infinity, fields: Infinity, characters: Infinity };

/** How much of a result is shown, from the most to the least. */
export const DETAILS = [
  WHOLE,
  { items: 20, fields: 30, characters: 1000 },
  { items: 5, fields: 30, characters: 200 },
  { items: 2, fields: 12, characters: 80 },
  { items: 0, fields: 6, characters: 40 },
] as const;
export type Detail = typeof WHOLE;

/** What the model may see of a session. */
export interface SessionView {
  pending: JsonObject[];
  attached: JsonObject[];
  result(result: Result | QueriedResult, detail: Detail): JsonObject;
  summary: JsonObject[];
  recent: Exchange[];
}

/** The values that no model may be shown. */
function secretsOf(question: Question): string[] {
  const { session, secrets = [] } = question;
  const bound = [...session.tasks, ...session.results].flatMap((call) =>
    versionsOf(question, call.skill).flatMap(({ input, output }) => [
      ...sensitiveValues(input, call.params),
      ...sensitiveValues(output, "output" in call ? call.output : null),
    ]),
  );
  return [...bound, ...secrets];
}

export function viewOf(question: Question): SessionView {
  const { session, pending } = question;
  const secrets = secretsOf(question);
  const plain = (markdown: string) => maskText(unescapeMarkdown(markdown), secrets);

  /** Never abridged, since a follow-up copies them. Without its skill's schema, any of them may be sensitive. */
  const shownParams = (skill: string, params: JsonObject) => {
    const versions = versionsOf(question, skill);
    const own = Object.entries(params).filter(
      ([name]) => !versions.some(({ input }) => input.properties?.[name]?.["x-caller"]),
    );
    return Object.fromEntries(
      own.map(([name, value]) => [name, versions.length === 0 || isMasked(maskValue(value, secrets)) ? MASK : value]),
    );
  };

  return {
    pending: session.tasks.slice(0, pending ? 1 : 0).map(({ skill, params, awaiting }) => ({
      pending_call: skill,
      params: shownParams(skill, params),
      awaiting: awaiting.kind === "params" ? awaiting.asked : AWAITED[awaiting.kind],
      to_change_it: "call its tool with the new values alone; null removes one",
    })),
    attached: question.files?.length ? [{ attached_files_which_you_cannot_open: [...question.files] }] : [],
    result(result, detail) {
      const { ref, skill, params, error, derived } = result;
      const output = maskValue(
        result.output,
        versionsOf(question, skill).length > 0 ? secrets : [...secrets, ...leavesOf(params)],
      );
      const rows = rowsOf(output)?.items.length;
      const body = {
        ...(rows !== undefined && { row_count: rows }),
        ...(result.files && { files_sent_to_the_person: result.files.map(({ id, name }) => ({ id, name })) }),
        ...(error ? { error } : { output: abridged(output, detail) }),
      };
      if (ref.startsWith("j")) return { still_running: skill, params: shownParams(skill, params) };
      if (!("markdown" in result)) {
        const filter = derived && { filtered_by: JSON.stringify(derived.query) };
        return { result: ref, skill, params: shownParams(skill, params), ...filter, ...body };
      }
      // Code's own words say what was done, and give the figures of a sum or a count.
      const found = plain(result.markdown);
      const isTally = derived?.query.compute ?? derived?.query.groupBy;
      return isTally
        ? { result: ref, found: abridged(found, detail) }
        : { result: ref, found: found.split("\n")[0] ?? "", ...body };
    },
    summary: session.summary ? [{ earlier_requests: maskText(session.summary, secrets) }] : [],
    recent: session.recent.map(({ user, bot }) => ({ user: maskText(user, secrets), bot: plain(bot) })),
  };
}

const AWAITED = {
  confirmation: "the person's yes, which you can't give",
  connection: "the person's connecting their account. If they say that they have, call its tool again",
};

function versionsOf({ pending, recent, permitted = [] }: Question, name: string): Skill[] {
  return [pending, ...recent, ...permitted].filter((skill): skill is Skill => skill?.name === name);
}

function abridged(value: Json, detail: Detail): Json {
  if (Array.isArray(value)) {
    const shown = value.slice(0, detail.items).map((item) => abridged(item, detail));
    return value.length > detail.items ? [...shown, `… ${value.length - detail.items} more`] : shown;
  }
  if (isJsonObject(value)) {
    const fields = Object.entries(value).slice(0, detail.fields);
    return Object.fromEntries(fields.map(([key, field]) => [key, abridged(field, detail)]));
  }
  return typeof value === "string" && value.length > detail.characters
    ? `${value.slice(0, detail.characters)}…`
    : value;
}
