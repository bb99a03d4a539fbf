import { MINUTE } from "../base/limits.ts";
import { paragraphs } from "../base/markdown.ts";
import type { ApprovalCommand, Ruling } from "../model/approval.ts";
import { type Approval, approvalPress, nameOf } from "../model/approval.ts";
import { filesIn } from "../model/file.ts";
import type { Button, Outgoing } from "../model/outgoing.ts";
import { sayMoment } from "./due.ts";
import { inline, shownValues } from "./values.ts";
import type { Voice } from "./voice.ts";

export type Card = Pick<Outgoing, "markdown" | "buttons" | "replaces" | "replaceableUntil">;

interface CardReader {
  timezone: string;
  /** Other people read along. */
  isShared?: boolean;
  /** The request's files come with the card. */
  getsFiles?: boolean;
}

/** Where others read along, a private skill's card holds only a button that shows the rest to an approver. */
export function cardOf(voice: Voice, approval: Approval, { timezone, isShared, getsFiles }: CardReader): Card {
  const button = (verb: ApprovalCommand["verb"]): Button => ({
    label: voice.label(verb),
    value: approvalPress(approval.id, verb),
    style: verb === "refuse" ? "default" : "primary",
  });
  if (approval.private && isShared) return { markdown: voice.say("sealedCard", approval), buttons: [button("review")] };
  const until = sayMoment(voice, approval.expiresAt - (approval.expiresAt % MINUTE), { timezone });
  const card = {
    markdown: voice.say("card", { ...valuesOf(approval), until, timezone }),
    buttons: [button("approve"), button("refuse")],
  };
  if (getsFiles || filesIn(approval.params).length === 0) return card;
  return {
    markdown: paragraphs(card.markdown, voice.say("filesForApprovers", approval)),
    buttons: [...card.buttons, { ...button("review"), label: voice.label("showFiles"), style: "default" }],
  };
}

/** What takes a card's place. An approver's reason is for the requester alone. */
export function closedCardOf(
  voice: Voice,
  approval: Approval,
  isShared: boolean,
  end: Ruling | "withdrawn" | "expired",
) {
  const outcome = typeof end === "string" ? { end } : { end: end.agreed ? "approved" : "refused", by: nameOf(end.by) };
  return voice.say("closedCard", { ...valuesOf(approval), ...outcome, sealed: approval.private && isShared });
}

function valuesOf(approval: Approval) {
  const { requester, params } = approval;
  return {
    ...approval,
    requester: nameOf(requester),
    email: requester.name && requester.email,
    params: shownValues({}, params).map(({ label, value }) => ({ label, value: inline(value) || "–" })),
  };
}
