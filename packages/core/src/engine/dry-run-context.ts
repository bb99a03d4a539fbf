import { prepareCall } from "../call/prepare-call.ts";
import type { ChatCalls } from "../dialogue/context.ts";
import { TurnContext } from "../dialogue/context.ts";
import type { Form } from "../model/form.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Skills } from "../router/candidate.ts";

/** The skills that a conversation's own skill leaves out aren't forbidden, so they don't compete for its messages. */
export class DryContext extends TurnContext {
  override skills(): Skills {
    return { ...super.skills(), forbidden: [] };
  }
}

/** Runs no handler: every account is connected, every `check` passes, and live choices are empty. */
export function idleCalls(now: number): ChatCalls {
  async function formOf({ input }: Skill): Promise<Form> {
    const live = Object.entries(input.properties ?? {}).filter(([, schema]) => schema["x-options"]);
    return { input, options: Object.fromEntries(live.map(([name]) => [name, []])) };
  }
  const preparer = {
    now,
    formOf,
    lackOfTokens: async () => undefined,
    findFile: async () => undefined,
    check: async () => ({ summary: undefined, approvers: [] }),
    noteFailure() {},
  };
  return {
    prepareCall: (scope, request) => prepareCall(preparer, scope, request),
    formOf: (_, skill) => formOf(skill),
    variablesOf: () => [],
  };
}

/** Asks nothing of the caller's identity. Its one permission is its name, so that a caller can be held to it alone. */
export function openToAll(skill: Skill): Skill {
  const given = Object.entries(skill.input.properties ?? {}).filter(([, schema]) => !schema["x-caller"]);
  const required = skill.input.required?.filter((name) => given.some(([each]) => each === name)) ?? [];
  const hasAll = given.length === Object.keys(skill.input.properties ?? {}).length;
  const input = hasAll ? skill.input : { ...skill.input, properties: Object.fromEntries(given), required };
  return { ...skill, input, platforms: undefined, permissions: [skill.name] };
}
