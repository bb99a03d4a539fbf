import type { Json, JsonObject } from "../base/json.ts";
import { digest, isJsonObject } from "../base/json.ts";
import { paragraphs } from "../base/markdown.ts";
import { truncate } from "../base/truncate.ts";
import type { Preparation } from "../call/preparation.ts";
import { opensWithYes } from "../language/short-answer.ts";
import { words } from "../language/words.ts";
import { completeParams } from "../model/access.ts";
import type { Call } from "../model/call.ts";
import { isSensitive, MASK, maskValue, sensitiveValues } from "../model/mask.ts";
import type { Pressed } from "../model/posting.ts";
import type { Result } from "../model/result.ts";
import { rowsOf, shownBy } from "../model/rows.ts";
import type { Session } from "../model/session.ts";
import { openPrompt } from "../model/session.ts";
import { spaced } from "../model/skill/label.ts";
import { translationFor, wordFor } from "../model/skill/translation.ts";
import type { Prompt, Task } from "../model/task.ts";
import type { Later } from "../model/timing.ts";
import { inline, isRecord, shownValues } from "../reply/values.ts";
import type { Decision } from "../router/decision.ts";
import { namesSkill } from "../router/own-words.ts";
import type { TurnContext } from "./context.ts";
import { sayLater } from "./later.ts";
import { newPrompt } from "./prompts.ts";

/** How many of a row's other fields say which row an id stands for, and how long each may be. */
const LABEL = { fields: 3, characters: 60 };
const NAMING = /^(?:name|title|subject|label|summary|description)$/i;

/** Shows all that will happen: each value that the handler will get, and the words that will have no effect. */
export function askToConfirm(
  context: TurnContext,
  { results }: Session,
  { call, form, summary }: Extract<Preparation, { kind: "needsConfirmation" }>,
  later?: Later,
): Prompt {
  const { voice, caller, scope } = context;
  const { skill, unused = [] } = call;
  const labelled = rowLabels(
    context,
    results.filter((result) => call.private || !result.private),
  );
  const translated = translationFor(skill, voice.language)?.choices;
  const values = { ...call.params, ...completeParams(skill, call.params, caller) };
  const secrets = [...scope.secrets, ...sensitiveValues(skill.input, values)];
  const params = shownValues(skill.input, values).map(({ name, label, value, schema }) => {
    const masked = isSensitive(schema) ? MASK : maskValue(value, secrets);
    const items = [masked].flat().map((each, index) => {
      // A sensitive choice is shown by its label, which is masked where it needs to be.
      const chosen = isSensitive(schema) ? each : [value].flat()[index];
      const choice = form.options[name]?.find((option) => option.value === chosen);
      const row = choice || typeof each === "object" ? undefined : labelled(name, each);
      const text = choice?.label ?? wordFor(translated, each) ?? (row ? `${each} (${row})` : inline(each));
      return { text: each === null ? voice.label("noValue") : text, isRow: row !== undefined || isRecord(each) };
    });
    const texts = items.map(({ text }) => text);
    const isListed = items.length > 1 && items.some(({ isRow }) => isRow);
    return { label, value: texts.length > 0 ? texts : voice.label("noValue"), rows: isListed ? texts : [] };
  });
  const question = voice.say("confirm", { title: skill.title, summary, params });
  const lead = later?.due
    ? sayLater(context, call, later, later.due)
    : unused.length > 0 && voice.say("cantApply", { unused });
  return newPrompt(paragraphs(lead, question), [
    { label: voice.label("yes"), primary: true, answer: { kind: "confirm" } },
    { label: voice.label("no"), answer: { kind: "cancel" } },
  ]);
}

/** Gives a function that describes the row of an earlier result which a parameter's value is the id of. */
function rowLabels(
  context: TurnContext,
  results: readonly Result[],
): (param: string, value: Json) => string | undefined {
  const byId = new Map<Json, JsonObject>();
  for (const { skill, output } of results.toReversed()) {
    // What the skill's own reply leaves out stays unseen.
    const shows = shownBy(context.skill(skill) ?? {});
    for (const row of (rowsOf(output)?.items ?? [output]).filter(isJsonObject)) {
      const id = idOf(row);
      if (id !== undefined) byId.set(id, Object.fromEntries(Object.entries(row).filter(([key]) => shows(key))));
    }
  }
  return (param, value) => {
    // A number is an id only where its parameter says so. Elsewhere it is an amount.
    const row = typeof value === "string" || isIdName(param) ? byId.get(value) : undefined;
    const others = Object.entries(row ?? {}).filter(([, field]) => field !== value && typeof field === "string");
    const named = others.toSorted(([a], [b]) => Number(NAMING.test(b)) - Number(NAMING.test(a)));
    return (
      named
        .slice(0, LABEL.fields)
        .map(([, field]) => truncate(String(field), LABEL.characters))
        .join(", ") || undefined
    );
  };
}

function idOf(row: JsonObject): Json | undefined {
  return Object.entries(row).find(([key]) => isIdName(key))?.[1];
}

function isIdName(name: string): boolean {
  return /\b(?:ids?|keys?|codes?|skus?|numbers?|refs?)$/i.test(spaced(name));
}

/**
 * While a confirmation is open, another write is started only by a message that plainly asks for it. Whatever else
 * the router took for one may be a yes in words that aren't known here.
 */
export function mayBeAgreement(
  context: TurnContext,
  session: Session,
  text: string,
  { command, sure }: Decision,
): boolean {
  const [task] = session.tasks;
  if (task?.awaiting.kind !== "confirmation" || openPrompt(session) !== task.prompt) return false;
  const names = command.kind === "start" ? [command.skill] : command.kind === "clarify" ? command.skills : [];
  const writes = names.flatMap((name) => context.skill(name) ?? []).filter(({ effect }) => effect !== "read");
  if (writes.length === 0) return false;
  return opensWithYes(text) || !(sure || writes.some((skill) => namesSkill(words(text), skill)));
}

/** Whether a press is about something else than the pending call of its skill: the next row, say. */
export function isAnotherButton(task: Task | undefined, pressed: Pressed | undefined): boolean {
  return pressed !== undefined && digest(pressed) !== digest(task?.pressed ?? null);
}

/** Says what becomes of a write that was waiting, when another is asked for. */
export function sayDisplaced(context: TurnContext, { tasks: [task] }: Session, call: Call, text: string) {
  if (!task || call.skill.effect === "read") return undefined;
  const title = context.skillOf(task)?.title ?? task.skill;
  if (task.skill === call.skill.name && isAnotherButton(task, call.pressed)) return context.say("replaced", { title });
  if (task.awaiting.kind !== "confirmation") return undefined;
  if (task.skill !== call.skill.name) return context.say("putOff", { title });
  // "No, Tuesday" is plainly a correction. "Book the loft on Tuesday" may have been meant as a second booking.
  const isChanged = digest({ ...call.params, ...task.params }) !== digest(call.params);
  return isChanged && namesSkill(words(text), call.skill) ? context.say("replaced", { title }) : undefined;
}
