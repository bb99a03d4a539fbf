import { clausesOf } from "../language/clauses.ts";
import type { Timed } from "../model/timing.ts";
import { isIdle, scheduleWord, timePhrasesIn } from "../params/timing/time-phrases.ts";
import type { TurnContext } from "./context.ts";

import { type AskedOf, guessTiming } from "./timed-request.ts";

/**
 * "At 11pm restart auth and flush the cache" says when for both. A request takes the time of one before it, or of one
 * that it is joined to by "and". Each is confirmed with its time, so a wrong guess costs a word and runs nothing early.
 */
export async function withSharedTiming(context: TurnContext, question: AskedOf, cut: string[]) {
  const requests = cut.map((text, index) => withVerbOf(cut.slice(0, index), text));
  const timed = await Promise.all(requests.map((text) => guessTiming(context, { ...question, text })));
  if (!timed.some(Boolean)) return undefined;
  const clauses = clausesOf(question.text);
  const jointBefore = (request = "") => clauses.find(({ end }) => end > question.text.indexOf(request))?.joint;
  const ahead = (index: number): Timed | undefined => {
    const isJoined = index + 1 < requests.length && ["and", "comma"].includes(jointBefore(cut[index + 1]) ?? "");
    return isJoined ? (timed[index + 1] ?? ahead(index + 1)) : undefined;
  };
  return requests.map((text, index) => {
    const isForNow = scheduleWord("saysNow", text) || clausesOf(text).some(({ form }) => form === "question");
    const shared = timed[index] || isForNow ? undefined : (timed.slice(0, index).findLast(Boolean) ?? ahead(index));
    return shared ? `${shared.said}, ${text}` : text;
  });
}

/** In "send me the report and the digest at 5pm", the digest is to be sent too, and that is what puts it off. */
function withVerbOf(earlier: readonly string[], request: string): string {
  const verb = scheduleWord("delivers", earlier.join(" "));
  return verb && clausesOf(request)[0]?.form === "statement" ? `${verb} ${request}` : request;
}

/** With a time at its edge a clause would pass for a mere detail, so such times are set aside while the message is cut. */
export async function splitTimed(context: TurnContext, text: string): Promise<string[]> {
  const phrases = timePhrasesIn(text, context.situation);
  const start = phrases[0]?.start === 0 ? phrases[0].end : 0;
  const cutUpTo = async (end: number) => {
    const cut = await context.router.split(text.slice(start, end), context.skills());
    if (cut.length < 2) return undefined;
    const [first, last] = [`${text.slice(0, start)} ${cut[0]}`, `${cut.at(-1)} ${text.slice(end)}`];
    return [first.trim(), ...cut.slice(1, -1), last.trim()];
  };
  const closing = phrases.findLast((phrase) => phrase.start > start && isIdle(text.slice(phrase.end)));
  return (await cutUpTo(text.length)) ?? (closing && (await cutUpTo(closing.start))) ?? [text];
}
