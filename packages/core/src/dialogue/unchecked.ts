import type { Session } from "../model/session.ts";
import type { Action } from "./action.ts";
import type { TurnContext } from "./context.ts";

/**
 * Whether the answer would be a no, or an offer of other skills, that may only be due to a failed look-up.
 * The person is then told so, and their open request is kept.
 */
export function needsRights(context: TurnContext, { tasks: [task] }: Session, action: Action): boolean {
  if (!context.caller.unchecked || !context.skills().forbidden?.length) return false;
  switch (action.kind) {
    case "decline":
    case "clarify":
      return true;
    case "start":
    case "choose":
      return !context.skill(action.skill);
    case "set":
    case "confirm":
      return task !== undefined && !context.skillOf(task);
    default:
      return false;
  }
}
