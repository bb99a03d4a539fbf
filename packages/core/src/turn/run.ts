import { paragraphs } from "../base/markdown.ts";
import { withPageOffer } from "../dialogue/pages.ts";
import type { Reaction, Reply } from "../dialogue/reaction.ts";
import { reply, returnToTask } from "../dialogue/reaction.ts";
import { withRowsWanted } from "../dialogue/rows.ts";
import { askToReconnect, connect, hasLapsed } from "./connecting.ts";
import { askIfDeciding } from "./deciding.ts";
import { ModelWork } from "./model-work.ts";
import type { TurnAtWork } from "./run-prepared.ts";
import { runPrepared } from "./run-prepared.ts";
import { schedule, withStandingSchedules } from "./schedules.ts";
import { carryOut } from "./side-effects.ts";

/** Does what a turn has prepared. Undefined if another worker has taken the session over. */
export async function run(running: TurnAtWork, reaction: Reaction): Promise<Reply | undefined> {
  const { parts, turn } = running;
  const { context, understanding } = turn;
  if (reaction.kind === "connect" || reaction.kind === "connected") {
    const { said, next } = await connect(parts, turn, reaction);
    const done = await run(running, next);
    return done && { ...done, markdown: paragraphs(said, done.markdown) };
  }
  if (reaction.kind !== "reply" && reaction.kind !== "call") return carryOut(parts, turn, reaction);
  const question = await askIfDeciding(parts, turn, reaction);
  if (question) return question;
  if (reaction.kind === "call" && reaction.later?.due)
    return schedule(parts, turn, reaction, reaction.later, reaction.later.due);

  const transcript =
    understanding.continuation?.transcript ?? (reaction.kind === "call" ? reaction.transcript : undefined);
  if (transcript)
    return new ModelWork(running).begin(transcript, reaction, understanding.continuation?.alongside ?? []);
  if (reaction.kind === "reply") return withStandingSchedules(parts, turn, reaction);

  const made = await runPrepared(running, reaction, context.scope);
  if (!made) return undefined;
  const reconnect = hasLapsed(made.envelope) && (await askToReconnect(turn, reaction));
  if (reconnect) return reconnect;
  const { call, outcome, markdown, envelope, job, sensitive } = made;
  const known = made.keepIn(reaction.session);
  // The reply of a playbook that fell short has to stand, as it says what is missing from the rows.
  const isWhole = envelope.status === "ok" && !envelope.steps?.some(({ failed }) => failed.length > 0);
  const narrowed = isWhole ? await withRowsWanted(context.voice, known, call.skill, call.rows) : undefined;
  // What a job's rows can't account for is named when they come.
  const unused = call.rows && envelope.status === "pending" ? [] : narrowed?.unused;
  const rest = { call, envelopes: [envelope], job, sensitive, unused };
  const said = narrowed?.say(markdown) ?? markdown;
  const offered = isWhole ? withPageOffer(context, known, said) : said;
  return returnToTask(context, reply(narrowed?.session ?? known, outcome, offered, rest));
}
