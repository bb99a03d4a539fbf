import type { Scope } from "../call/scope.ts";
import type { Reply } from "../dialogue/reaction.ts";
import { withHandles } from "../mailbox/postings.ts";
import { mayUse } from "../model/access.ts";
import { actionsOf, type ResultAction } from "../model/posting.ts";
import type { Result } from "../model/result.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { voiceFor } from "../reply/voice.ts";
import type { Ending, Turn, TurnParts } from "./parts.ts";

/** The buttons for the result that a turn has given, if it gave one. */
export function actionsAfter({ context, before }: Turn, { session, call }: Reply, isWhispered: boolean) {
  const [result] = session.results;
  if (!result || result.ref === before.results[0]?.ref) return [];
  const skill = call?.skill.name === result.skill ? call.skill : context.skill(result.skill);
  return actionsFor(context.scope, skill, result, context.place.shared && !isWhispered);
}

/** Where others read along, one of them may be permitted what the caller isn't. A sum or a count shows no rows. */
export function actionsFor(
  scope: Pick<Scope, "catalogue" | "caller" | "platform">,
  skill: Skill | undefined,
  result: Result | undefined,
  isShared: boolean,
): ResultAction[] {
  const { compute, groupBy } = result?.derived?.query ?? {};
  if (!skill || !result || compute || groupBy) return [];
  return actionsOf(skill, result).filter((action) => {
    const target = scope.catalogue.resolve(action.skill, scope);
    return target && (isShared || mayUse(target, scope.caller, scope.platform));
  });
}

/** An ending's answer with its actions as buttons, after any that answer a question. */
export function withActions({ adapter, settings }: TurnParts, { answer, session }: Ending) {
  if (!answer?.actions?.length) return { answer };
  const voice = voiceFor(settings, { earlier: session.language });
  const { posting, ...words } = withHandles(adapter, voice, answer, { actions: answer.actions });
  return { answer: { ...answer, ...words }, posting };
}
