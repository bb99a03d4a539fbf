import { digest } from "../base/json.ts";
import { checkValue } from "../base/yaml-document.ts";
import type { RouterState, RoutingTrial, Tuning } from "../model/router-state.ts";
import { tuningSchema } from "../model/router-state.ts";
import type { ChangeStamp } from "./changes.ts";
import { refuse } from "./edits.ts";
import { placeOf } from "./resolve.ts";

/** The name that the router's release and its audit entries are filed under. No skill's name starts with `_`. */
export const ROUTER = "_router";

/** A `tuning` holds only what changes. Without one, a canary takes that of the trial under way. */
export type RoutingChange =
  | { action: "shadow"; tuning: Tuning }
  | { action: "canary"; tuning?: Tuning | undefined; percent: number }
  | { action: "promote" | "rollback" | "reset" };

export const UNTUNED: RouterState = { served: {}, trial: null, earlier: [] };
const EARLIER_KEPT = 20;

export function isInTrial({ id, percent }: RoutingTrial, caller: string): boolean {
  return placeOf(`${id} ${caller}`) < (percent ?? 0);
}

export function tuningFor({ served, trial }: RouterState, caller: string): Tuning {
  return trial && isInTrial(trial, caller) ? trial.tuning : served;
}

export function describeTuning(tuning: Tuning): string {
  const settings = Object.entries(tuning).map(([name, value]) => `${name}=${value}`);
  return settings.join(" ") || "as configured";
}

/** For the audit log. */
export function describeRouting({ served, trial }: RouterState): string {
  if (!trial) return describeTuning(served);
  const stage = trial.percent === null ? "shadow" : `${trial.percent}% canary`;
  return `${describeTuning(served)}; ${stage}: ${describeTuning(trial.tuning)}`;
}

/** Throws if the change makes no sense. */
export function rerouted(routing: RouterState, change: RoutingChange, stamp: ChangeStamp): RouterState {
  const { served, trial, earlier } = routing;
  const serving = (tuning: Tuning) => ({
    served: tuning,
    trial: null,
    earlier: [served, ...earlier].slice(0, EARLIER_KEPT),
  });
  switch (change.action) {
    case "shadow":
      return { served, earlier, trial: trialOf(routing, change.tuning, null, stamp) };
    case "canary": {
      const { tuning, percent } = change;
      if (!(percent >= 0 && percent <= 100)) refuse(`A canary's percent must be from 0 to 100, not ${percent}.`);
      return { served, earlier, trial: trialOf(routing, tuning, percent, stamp) };
    }
    case "promote":
      return serving(trial?.tuning ?? refuse("The router has no shadow or canary to promote."));
    case "rollback": {
      const { id: _, ...how } = stamp;
      if (trial) return { served, earlier, trial: null, withdrawal: { tuning: trial.tuning, ...how } };
      const [before = refuse("The router has no released change to roll back."), ...older] = earlier;
      return { served: before, trial: null, earlier: older };
    }
    case "reset":
      return Object.keys(served).length > 0 ? serving({}) : { ...routing, trial: null };
  }
}

/** A trial that only changes its share keeps its id, and so its callers and its counts. */
function trialOf(
  { served, trial }: RouterState,
  given: Tuning | undefined,
  percent: number | null,
  { id, at }: ChangeStamp,
) {
  const tuning = given ? { ...served, ...checkValue(tuningSchema, given, "INVALID_RELEASE") } : trial?.tuning;
  if (!tuning || digest(tuning) === digest(served)) {
    return refuse("Name a model or a router setting that differs from what is served.");
  }
  const goesOn = trial && digest(trial.tuning) === digest(tuning) && (trial.percent === null) === (percent === null);
  return goesOn ? { ...trial, percent } : { id, since: at, tuning, percent };
}
