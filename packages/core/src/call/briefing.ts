import { mayUse } from "../model/access.ts";
import type { Call } from "../model/call.ts";
import { maskValue } from "../model/mask.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { isStronger } from "../model/skill/manifest.ts";
import type { Usage } from "../model/usage.ts";
import type { Briefing } from "../ports/runtime.ts";
import { sourcesOf } from "../registry/dependencies.ts";
import type { Allowance } from "./allowance.ts";
import type { Scope } from "./scope.ts";

/** How many of a skill's earlier calls in the conversation its model is shown. */
const EARLIER_CALLS = 3;

interface BriefingParts {
  allowance?: Allowance | undefined;
  variablesOf(skill: Skill): string[];
}

/** For a call of a prompt skill. Each request that its model answers is added to `usage`. */
export function briefingFor(
  { allowance, variablesOf }: BriefingParts,
  scope: Scope,
  call: Call,
  usage: Usage[],
): Briefing {
  const { caller, platform, catalogue, results = [] } = scope;
  const { name, effect, depends } = call.skill;
  const dependencies = Object.keys(depends)
    .flatMap((other) => catalogue.neededBy(call.skill, other, scope) ?? [])
    .filter((skill) => mayUse(skill, caller, platform) && !isStronger(skill.effect, effect));
  const own = results.filter((each) => each.skill === name && !each.error && (call.private || !each.private));
  return {
    earlier: own.slice(0, EARLIER_CALLS).reverse(),
    dependencies,
    mask: (value) => maskValue(value, [...scope.secrets, ...sourcesOf(catalogue, [name]).flatMap(variablesOf)]),
    meter: (model) => allowance?.meter(model, caller, ({ tokens, cost }) => usage.push({ tokens, cost })) ?? model,
  };
}
