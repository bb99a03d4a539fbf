import { messageOf } from "../base/errors.ts";
import { paragraphs } from "../base/markdown.ts";
import { reportSteps } from "../job/report.ts";
import { isWebhook, postJson } from "../mailbox/webhook.ts";
import { nameOf, type Person } from "../model/approval.ts";
import type { Address } from "../model/fragment.ts";
import type { Result } from "../model/result.ts";
import type { Session } from "../model/session.ts";
import { type Voice, voiceFor } from "../reply/voice.ts";
import type { Ending, Turn, TurnParts } from "./parts.ts";

const FAILURES_IN_A_ROW = 3;

/** What a webhook is sent. It holds no outputs, nothing sensitive, and nothing of a `private` skill. */
export interface Handoff {
  event: "handoff";
  /** The same if it is sent again after a crash. */
  id: string;
  reason: "asked" | "failures";
  caller: Person;
  place: { platform: string; channel: string; thread: string | undefined };
  /** The person's latest messages, oldest first. */
  messages: string[];
  /** Oldest first. `status` is `ok`, `pending`, or an error's code. */
  calls: { skill: string; status: string; steps: NonNullable<Result["steps"]> }[];
  at: number;
}

/** The turn in which a person may be fetched. */
export interface HandoffTurn {
  turn: string;
  caller: Person;
  address: Address;
  voice: Voice;
}

export function handoffTurnOf({ context: { caller, voice }, message: { turn, origin } }: Turn): HandoffTurn {
  return { turn, caller, voice, address: origin.address };
}

/** Counts the requests in a row that came to nothing, and at the third fetches a person. `ending` holds the latest. */
export async function watchFailures(parts: TurnParts, at: HandoffTurn, ending: Ending): Promise<Ending> {
  const { session, answer, trace } = ending;
  const counts = trace && ["completed", "failed", "declined"].includes(trace.outcome);
  if (!parts.settings.channels.handoff || !answer || !counts) return ending;
  const failures = trace.outcome === "completed" ? 0 : (session.failures ?? 0) + 1;
  const note = failures === FAILURES_IN_A_ROW && (await handOff(parts, at, session, "failures"));
  const markdown = paragraphs(answer.markdown, note);
  return { ...ending, session: { ...session, failures }, answer: { ...answer, markdown } };
}

/** Resolves to what the person is told. */
export async function handOff(parts: TurnParts, at: HandoffTurn, session: Session, reason: Handoff["reason"]) {
  const { settings, logger } = parts;
  const target = settings.channels.handoff;
  if (!target) return at.voice.say("noHandoff");
  const handoff = await summarise(parts, at, session, reason);
  const voice = voiceFor(settings, { locale: settings.defaults.locale });
  const text = voice.label("handoffSummary", { ...handoff, name: nameOf(handoff.caller) });
  try {
    await (isWebhook(target)
      ? postJson(parts.network, target, { text, ...handoff })
      : parts.notify(target, text, `h${handoff.id}`));
    return at.voice.say("handedOff", { reason });
  } catch (error) {
    logger.error({ cause: messageOf(error) }, "A conversation couldn't be handed off to channels.handoff");
    return at.voice.say("handoffFailed");
  }
}

async function summarise(parts: TurnParts, at: HandoffTurn, session: Session, reason: Handoff["reason"]) {
  const { id, name, email } = at.caller;
  const { platform, channel, thread } = at.address;
  const isOpen = (each: { private?: boolean | undefined }) => !each.private;
  const ended = session.results
    .filter(isOpen)
    .map(({ skill, error = "ok", steps = [] }) => ({ skill, status: error, steps }));
  const jobs = await Promise.all((session.jobs ?? []).filter(isOpen).map((job) => parts.jobs.load(job.id)));
  const pending = jobs.flatMap((job) => {
    const steps = job && reportSteps(job).map(({ id, status }) => ({ id, status }));
    return job && steps ? { skill: job.skill, status: "pending", steps } : [];
  });
  return {
    event: "handoff",
    id: at.turn,
    reason,
    caller: { id, name, email },
    place: { platform, channel, thread },
    messages: session.recent.filter(isOpen).flatMap(({ user }) => user || []),
    calls: [...ended.reverse(), ...pending.reverse()],
    at: parts.clock.now(),
  } satisfies Handoff;
}
