import { nameOf, type Person } from "../approval/approval.ts";
import type { Result, Session } from "../dialogue/session.ts";
import type { Reply } from "../dialogue/step.ts";
import { messageOf } from "../errors.ts";
import { isWebhook, postJson } from "../inbox/webhook.ts";
import { reportSteps } from "../job/ending.ts";
import { paragraphs } from "../reply/markdown.ts";
import { voiceFor } from "../reply/voice.ts";
import type { Plan, TurnParts } from "./plan.ts";

const FAILURES_IN_A_ROW = 3;

/** What a webhook is sent. It holds no outputs, nothing sensitive (G9), and nothing of a `private` skill. */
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

/** Counts the requests in a row that came to nothing, and at the third fetches a person. */
export async function watchFailures(parts: TurnParts, plan: Plan, done: Reply): Promise<Reply> {
  const { session, outcome } = done;
  if (!parts.settings.channels.handoff || !["completed", "failed", "declined"].includes(outcome)) return done;
  const failures = outcome === "completed" ? 0 : (session.failures ?? 0) + 1;
  const note = failures === FAILURES_IN_A_ROW && (await handOff(parts, plan, session, "failures"));
  return { ...done, session: { ...session, failures }, markdown: paragraphs(done.markdown, note) };
}

/** Resolves to what the person is told. */
export async function handOff(parts: TurnParts, plan: Plan, session: Session, reason: Handoff["reason"]) {
  const { settings, logger } = parts;
  const target = settings.channels.handoff;
  if (!target) return plan.scene.say("noHandoff");
  const handoff = await summarise(parts, plan, session, reason);
  const voice = voiceFor(settings, { locale: settings.defaults.locale });
  const text = voice.label("handoffSummary", { ...handoff, name: nameOf(handoff.caller) });
  try {
    await (isWebhook(target) ? postJson(target, { text, ...handoff }) : parts.notify(target, text, `h${handoff.id}`));
    return plan.scene.say("handedOff", { reason });
  } catch (error) {
    logger.error({ cause: messageOf(error) }, "A conversation couldn't be handed off to channels.handoff");
    return plan.scene.say("handoffFailed");
  }
}

async function summarise(parts: TurnParts, { scene, message }: Plan, session: Session, reason: Handoff["reason"]) {
  const { id, name, email } = scene.caller;
  const { platform, channel, thread } = message.origin.address;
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
    id: message.turn,
    reason,
    caller: { id, name, email },
    place: { platform, channel, thread },
    messages: session.recent.filter(isOpen).flatMap(({ user }) => user || []),
    calls: [...ended.reverse(), ...pending.reverse()],
    at: parts.clock.now(),
  } satisfies Handoff;
}
