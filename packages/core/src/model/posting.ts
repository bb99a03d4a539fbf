import { fill, holdsTrue } from "../base/expression.ts";
import { isJsonObject, type Json, type JsonObject } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { textOf } from "../base/template.ts";
import type { Outgoing } from "./outgoing.ts";
import type { Result } from "./result.ts";
import { shownBy } from "./rows.ts";
import type { SessionId } from "./session-id.ts";
import type { ActionTemplate } from "./skill/action.ts";
import type { Skill } from "./skill/manifest.ts";

/** One of a result's `actions`, with its values filled in. */
export interface ResultAction {
  label: string;
  skill: string;
  params: JsonObject;
}

/** What people can do with a message. */
export interface Handles {
  actions: ResultAction[];
  /** For a result that was posted outside a conversation: what a reply in its thread can refer to. */
  result?: Omit<Result, "ref"> | undefined;
}

/** A message of the bot's that people can act on. A button only names it, so its values never leave the store. */
export interface Posting extends Handles {
  id: string;
  /** Whose outbox it went through. */
  session: SessionId;
  /** Its Markdown is left out if it may hold a sensitive value. */
  message: Pick<Outgoing, "id" | "address" | "to" | "private" | "buttons" | "createdAt"> & { markdown?: string };
}

/** The button that a call came from, for as long as the call has the values that the button gave. */
export interface Pressed {
  posting: string;
  label: string;
  params: string[];
}

/** Says under a posting who pressed one of its buttons. */
export interface ActedLine {
  account: string;
  markdown: string;
}

export function actionPress(posting: string, index: number): string {
  return `do.${posting}.${index}`;
}

export function parseActionPress(value: string | undefined): { posting: string; index: number } | undefined {
  const [, posting, index] = /^do\.([\w-]+)\.(\d+)$/.exec(value ?? "") ?? [];
  return posting ? { posting, index: Number(index) } : undefined;
}

/** Those of the whole result first, and then each row's together. `result` is masked, so no button keeps a secret. */
export function actionsOf(
  { actions = [] }: Skill,
  result: Pick<Result, "params" | "output" | "error">,
): ResultAction[] {
  if (result.error) return [];
  const variables = { params: result.params, output: result.output };
  const all = actions
    .flatMap((template) =>
      variablesFor(template, variables).flatMap(({ row, ...each }) => {
        const action = orNothing(() => filledIn(template, each));
        return action ? { row, action } : [];
      }),
    )
    .sort((a, b) => a.row - b.row);
  // Two buttons that read alike would leave a person guessing which row each is for.
  const isShared = (label: string) => all.filter(({ action }) => action.label === label).length > 1;
  return all.map(({ row, action }) =>
    row > 0 && isShared(action.label) ? { ...action, label: `${action.label} (${row})` } : action,
  );
}

function variablesFor({ each }: ActionTemplate, variables: JsonObject) {
  if (each === undefined) return [{ ...variables, row: 0 }];
  const items = orNothing(() => fill(each, variables));
  const shown = Array.isArray(items) ? items.slice(0, LIMITS.replyRows) : [];
  return shown.map((item, index) => ({ ...variables, item, row: index + 1 }));
}

function filledIn({ label, skill, params, when }: ActionTemplate, variables: object): ResultAction | undefined {
  if (when !== undefined && !holdsTrue(when, variables)) return undefined;
  const values = Object.entries(params).map(([name, template]) => [name, fill(template, variables)]);
  return { label: textOf(fill(label, variables)), skill, params: Object.fromEntries(values) };
}

/** A result that lacks what a button reads gets no such button. */
function orNothing<T>(evaluate: () => T): T | undefined {
  try {
    return evaluate();
  } catch {
    return undefined;
  }
}

/** For a result that was made for someone else, of which a reader knows only what its reply shows. */
export function handlesOfPost(skill: Skill, result: Omit<Result, "ref">): Handles {
  const shows = shownBy(skill);
  const shown = (value: Json): Json =>
    Array.isArray(value) ? value.map(shown) : isJsonObject(value) ? shownOf(value) : value;
  const shownOf = (value: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(value).flatMap(([key, each]) => (shows(key) ? [[key, shown(each)]] : [])));
  const params = skill.reply ? shownOf(result.params) : {};
  return { actions: actionsOf(skill, result), result: { ...result, params, output: shown(result.output) } };
}
