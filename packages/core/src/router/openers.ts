import type { Skill } from "../model/skill/manifest.ts";
import { pointerIn } from "./pointer.ts";

const OPENERS = new WeakMap<Skill, string[]>();

/** The examples that can open a conversation, as "flag those" can't. */
export function openersOf(skill: Skill): string[] {
  const openers = OPENERS.get(skill) ?? skill.examples.filter((example) => !pointerIn(example));
  OPENERS.set(skill, openers);
  return openers;
}

/** The example to offer someone. The "it" of "is it raining" only seems to point. */
export function openerOf(skill: Skill): string | undefined {
  return openersOf(skill)[0] ?? skill.examples.find((example) => pointerIn(example)?.kind !== "all");
}
