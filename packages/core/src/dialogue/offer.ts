import { paragraphs } from "../base/markdown.ts";
import { inLanguage } from "../model/skill/in-language.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { openerOf } from "../router/openers.ts";
import type { TurnContext } from "./context.ts";

const LISTED_IN_HELP = 50;
const SUGGESTED = 3;

/** Names all that the caller can ask for. */
export function sayHelp(context: TurnContext, withCommands: boolean): string {
  const all = worded(context);
  const skills = all.slice(0, LISTED_IN_HELP).map(openerFirst);
  const commands = withCommands && context.say("commands", { names: skills.map(({ name }) => name) });
  const accounts = withCommands && all.some(({ connections }) => connections?.length) && context.say("connectionsHelp");
  return offering(
    context,
    paragraphs(context.say("help", { skills, more: all.length - skills.length }), commands, accounts),
  );
}

/** Says no, with the nearest things to try or, when nothing is near, some that change nothing. */
export function sayDeclined(context: TurnContext, nearest: readonly string[] = []): string {
  const all = worded(context);
  // Documents answer questions, so their title is nothing to try.
  const askable = all.filter(({ examples, execution }) => examples.length > 0 || execution.runtime !== "knowledge");
  const near = nearest.flatMap((name) => askable.find((skill) => skill.name === name) ?? []);
  const reads = askable.filter(({ effect }) => effect === "read");
  const skills = ([near, reads].find(({ length }) => length > 0) ?? askable).slice(0, SUGGESTED);
  const tries = skills.map((skill) => openerOf(skill) ?? skill.title);
  return offering(context, context.say("declined", { skills, tries, more: all.length - skills.length }));
}

function openerFirst(skill: Skill): Skill {
  const opener = openerOf(skill);
  return opener ? { ...skill, examples: [...new Set([opener, ...skill.examples])] } : skill;
}

function offering(context: TurnContext, markdown: string): string {
  return paragraphs(
    context.permitted().length === 0 ? context.say("noSkills") : markdown,
    context.caller.standing === "anonymous" && context.say("signIn"),
  );
}

function worded(context: TurnContext): Skill[] {
  return context.permitted().map((skill) => inLanguage(skill, context.voice.language));
}
