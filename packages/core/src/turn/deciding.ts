import { paragraphs } from "../base/markdown.ts";
import { filesBeside } from "../dialogue/attachments.ts";
import type { CallToRun, Reply } from "../dialogue/reaction.ts";
import { reply } from "../dialogue/reaction.ts";
import { opensWithNo, opensWithYes } from "../language/short-answer.ts";
import { isNegation } from "../language/vocabulary.ts";
import { words } from "../language/words.ts";
import { type ApprovalCommand, nameOf } from "../model/approval.ts";
import { filesIn } from "../model/file.ts";
import { openPrompt } from "../model/session.ts";
import { cardOf } from "../reply/card.ts";
import { listApprovals } from "./open-work.ts";
import type { Turn, TurnParts } from "./parts.ts";

/** A card's button, or `!approve`, `!refuse` or `!review`. */
export async function decide(
  { approvals, calls }: TurnParts,
  { context, before, message }: Turn,
  command: ApprovalCommand,
): Promise<Reply> {
  const { verb, approval: id, reason } = command;
  const { caller, canWhisper, voice } = context;
  const answer = (outcome: Reply["outcome"], markdown: string, rest?: Partial<Reply>) =>
    reply(before, outcome, markdown, { prompt: openPrompt(before), private: canWhisper, ...rest });

  if (verb === "review") {
    const found = await approvals.lookUp(id, caller);
    if ("obstacle" in found) return answer("refused", context.say(found.obstacle, found));
    const reader = { timezone: caller.timezone, isShared: !canWhisper, getsFiles: canWhisper };
    const { markdown, buttons } = cardOf(voice, found.approval, reader);
    const files = canWhisper ? await calls.files.forApprover(found.approval) : [];
    const withheld = canWhisper ? filesBeside(filesIn(found.approval.params), files) : [];
    const session = { ...before, hasQuoted: true };
    const said = paragraphs(markdown, withheld.length > 0 && context.say("filesWithheld", { files: withheld }));
    return answer("answered", said, { session, buttons, files, prompt: undefined });
  }
  const agreed = verb === "approve";
  const refused = await approvals.rule(id, caller, { agreed, reason, source: message.turn });
  if (refused) return answer("refused", context.say(refused.obstacle, refused));
  const phrase = canWhisper ? (agreed ? "youApproved" : "youRefused") : "decidedBy";
  const said = context.say(phrase, { id: id.toUpperCase(), by: nameOf(caller), agreed });
  return answer("answered", said, { private: canWhisper && context.place.shared });
}

/**
 * Free text names no request, so it decides none (G6). Where it may be an approver's answer to a card, they are
 * shown what waits for them, in place of whatever else the words would have led to.
 */
export async function askIfDeciding(parts: TurnParts, turn: Turn, reaction: Reply | CallToRun) {
  const { context, before } = turn;
  const { caller, voice } = context;
  if (openPrompt(before) || !context.canWhisper || caller.permissions.length === 0) return undefined;
  const likeness = likenessToDecision(turn, reaction);
  if (!likeness) return undefined;
  const waiting = await parts.approvals.pending(caller);
  const lastTurn = before.recent.length > 0 ? before.updatedAt : 0;
  const [only, other] = waiting;
  if (!only || (likeness === "afterCard" && waiting.every(({ askedAt }) => askedAt < lastTurn))) return undefined;

  const shown = other ? await listApprovals(parts, turn) : cardOf(voice, only, { timezone: caller.timezone });
  const markdown = paragraphs(context.say("unclearDecision"), shown.markdown);
  return reply({ ...before, hasQuoted: true }, "asked", markdown, { buttons: shown.buttons, private: true });
}

/** Whether a message reads as a decision at any time, or only as the first thing said since a card came. */
function likenessToDecision({ message: { text }, understanding }: Turn, reaction: Reply | CallToRun) {
  const { action, decider } = understanding;
  const isNo = opensWithNo(text) || words(text).slice(0, 1).some(isNegation);
  const isYesOrNo = isNo || opensWithYes(text);
  if (action.kind === "confirm") return "always";
  if (action.kind === "decline") return isYesOrNo ? "always" : "afterCard";
  if (action.kind === "remark" && action.phrase === "noted") return isNo ? "always" : "afterCard";
  // "No, too expensive" has a word of the skill that files expenses. "OK, show my orders" is a request all the same.
  const isGuess = decider !== "direct" && (isNo || (isYesOrNo && reaction.kind === "reply" && !reaction.call));
  return isGuess || (action.kind === "cancel" && isNo) ? "afterCard" : undefined;
}
