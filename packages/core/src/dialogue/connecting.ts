import type { JsonObject } from "../base/json.ts";
import type { ChatCommand } from "../model/chat-command.ts";
import { isChatCommand } from "../model/chat-command.ts";
import type { MissingConnection } from "../model/connection.ts";
import type { Problem } from "../model/form.ts";
import type { Session } from "../model/session.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Prompt, Task } from "../model/task.ts";
import { read } from "../router/read.ts";
import type { Action } from "./action.ts";
import type { TurnContext } from "./context.ts";
import { newPrompt } from "./prompts.ts";

/** `!connect`, `!connections` and `!disconnect`. A project's own skill of such a name keeps its command. */
export function connectionCommand(context: TurnContext, command: ChatCommand): Action | undefined {
  if (command.kind === "malformed") return undefined;
  const word = command.words.join(" ") || undefined;
  if (word === undefined && context.skill(command.name)) return undefined;
  switch (command.name) {
    case "connect":
    case "disconnect":
      return word === undefined ? { kind: "connections" } : { kind: command.name, word };
    case "connections":
      return { kind: "connections" };
    default:
      return undefined;
  }
}

/** The page's code, pasted without its command while a call waits. Its capitals tell it from a word. */
export function pastedCode({ tasks }: Session, text: string): Action | undefined {
  const [, word] = /^\W*(?:[Cc]onnect )?([A-HJKMNP-Z2-9]{10})\W*$/.exec(text) ?? [];
  return word && tasks.some(({ awaiting }) => awaiting.kind === "connection") ? { kind: "connect", word } : undefined;
}

/** A link for the caller's eyes alone. */
export async function sayLink(context: TurnContext, { name, title }: Pick<MissingConnection, "name" | "title">) {
  return `[${context.say("connectLink", { title })}](${await context.linkFor(name)})`;
}

export async function askToConnect(context: TurnContext, skill: Skill, missing: MissingConnection): Promise<Prompt> {
  const { voice, place } = context;
  const question = voice.say("connectFirst", { ...missing, skill: skill.title, byItself: !place.immediate });
  const options = [{ label: voice.label("no"), answer: { kind: "cancel" as const } }];
  return newPrompt(`${question}\n\n${await sayLink(context, missing)}`, options, true);
}

/** The call that waits for this connection. */
export function taskAwaiting({ tasks }: Session, connection: string): Task | undefined {
  return tasks.find(({ awaiting }) => awaiting.kind === "connection" && awaiting.connection === connection);
}

/** A call that waited for a connection, as it was asked for. Its live choices couldn't be fetched, and so not read. */
export async function requestOf(context: TurnContext, session: Session, skill: Skill, { params, awaiting }: Task) {
  const { problems = [], text = "" } = awaiting.kind === "connection" ? awaiting : {};
  const isLive = (name: string) => skill.input.properties?.[name]?.["x-options"] !== undefined;
  if (isChatCommand(text) || !Object.keys(skill.input.properties ?? {}).some(isLive)) {
    return { request: { skill, params, problems }, text: "" };
  }
  const readable = { text, session, situation: context.situation, formOf: (each: Skill) => context.formOf(each) };
  const again = await read(readable, skill);
  const chosen = Object.entries(again.values).filter(([name]) => isLive(name));
  const request = {
    ...{ skill, params: { ...params, ...Object.fromEntries(chosen) }, unused: again.unused },
    problems: [
      ...problems.filter(({ param }) => !isLive(param)),
      ...again.problems.filter(({ param }) => isLive(param)),
    ],
  };
  return { request, text };
}

/** A correction to a call that waits for a connection leaves its other values as doubtful as they were (G10). */
export function unaskedDoubts(
  task: Task | undefined,
  change: { kind?: string; params: JsonObject; problems: readonly Problem[] },
): Problem[] {
  if (change.kind !== "set" || task?.awaiting.kind !== "connection") return [];
  const isAnswered = (name: string) =>
    change.params[name] !== task.params[name] || change.problems.some(({ param }) => param === name);
  return task.awaiting.problems.filter(({ param }) => !isAnswered(param));
}

/** The text of a call that waits for a connection, with what has been added to it since. */
export function allSaid(task: Task | undefined, text: string): string {
  const earlier = task?.awaiting.kind === "connection" ? task.awaiting.text : "";
  return [...new Set([earlier, text])].filter(Boolean).join(", ");
}
