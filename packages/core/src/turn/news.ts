import { LIFETIMES } from "../base/limits.ts";
import { paragraphs } from "../base/markdown.ts";
import { withRowsWanted } from "../dialogue/rows.ts";
import { envelopeOf, skillOfJob, traceOfJob } from "../job/report.ts";
import { sayJob } from "../job/say-job.ts";
import type { News } from "../model/fragment.ts";
import type { Job } from "../model/job.ts";
import { closingTurn } from "../model/job.ts";
import { MASK } from "../model/mask.ts";
import type { TurnReport } from "../model/outgoing.ts";
import type { Session } from "../model/session.ts";
import { withExchange } from "../model/session.ts";
import { inLanguage } from "../model/skill/in-language.ts";
import { voiceFor } from "../reply/voice.ts";
import { pendingOf } from "./ending.ts";
import { watchFailures } from "./handoff.ts";
import { knowing, waitingFor } from "./known-jobs.ts";
import { requestOfJob } from "./open-requests.ts";
import type { Ending, TurnParts, TurnResult } from "./parts.ts";
import { actionsFor } from "./result-actions.ts";
import { reconnectAfterJob, resumeAfterJob, waitingWork } from "./resume.ts";
import type { SessionWriter } from "./session-writer.ts";
import { inPlaceOfTable, offersFile } from "./table-files.ts";

/** What a conversation makes of news from one of its jobs. It says nothing that the person already knows. */
export async function hear(parts: TurnParts, writer: SessionWriter, session: Session, news: News): Promise<TurnResult> {
  const job = await parts.jobs.load(news.job);
  const waiting = job && (await waitingWork(parts, session, job));
  const ending = waiting
    ? await resumeAfterJob(parts, writer, waiting)
    : await endingAfter(parts, writer, session, news, job);
  if (!ending) return { kind: "outdated" };
  const result = await writer.commit(ending);
  // A program that was given a pending call polls for its result, and so has yet to get it.
  const willPoll = job?.conversation?.origin.immediate && ending.answer;
  if (job?.end && result.kind === "committed" && !willPoll) await parts.jobs.forgetOutput(job);
  return result;
}

async function endingAfter(
  parts: TurnParts,
  writer: SessionWriter,
  session: Session,
  news: News,
  job: Job | undefined,
): Promise<Ending> {
  const known = session.jobs?.find(({ id }) => id === news.job);
  const silence = { session, answer: undefined, trace: undefined };
  if (!job) return { ...silence, session: { ...session, jobs: session.jobs?.filter((each) => each !== known) } };
  if (news.begins && !job.end && !job.waiting) {
    return { ...silence, session: knowing(session, job, skillOfJob(job, await parts.registry.catalogue())) };
  }
  // A session can expire while its job waits, and then knows nothing of it.
  if (!known && !news.begins && parts.clock.now() - job.startedAt < LIFETIMES.session) return silence;
  if (job.end || (job.waiting && waitingFor(job) !== known?.waitingFor))
    return (await reconnectAfterJob(parts, writer, session, job)) ?? endingAbout(parts, session, job);
  if (job.waiting || !news.progress) return silence;
  const markdown = voiceOfJob(parts, session, job).say("progress", { title: job.title, ...news.progress });
  return { ...silence, answer: answerAbout(job, session, markdown) };
}

/** Tells where a job stands, outside the turn that asked for it. */
export async function endingAbout(parts: TurnParts, before: Session, job: Job): Promise<Ending> {
  const catalogue = await parts.registry.catalogue();
  const skill = skillOfJob(job, catalogue);
  const voice = voiceOfJob(parts, before, job);
  // The result is kept under its reference. Its wording may hold what is sensitive.
  const exchange = { user: `(${job.title})`, bot: MASK, private: true, job: job.id };
  const known = knowing(before, job, skill);
  const wanted = job.end && job.conversation?.rows;
  const narrowed = await withRowsWanted(voice, known, skill, wanted);
  const unused = (narrowed ?? wanted)?.unused ?? [];
  const session = withExchange(narrowed?.session ?? known, exchange, parts.clock.now());
  const shown = await parts.jobs.unmasked(job);
  const said = await sayJob(voice, shown, skill, narrowed?.say);
  const [result] = session.results;
  const isWanted = job.conversation?.wantsFile && job.end && result && !result.error && !result.files;
  const asker = isWanted && {
    voice,
    caller: await parts.identity.identify(job.account, job.conversation?.origin.address),
  };
  const table = asker ? await inPlaceOfTable(parts, asker, result, skill, said) : undefined;
  const markdown = paragraphs(
    job.schedule && voice.say("scheduledRun", { ...job.schedule, title: job.title }),
    unused.length > 0 && voice.say("leftOut", { unused }),
    table?.markdown ?? said,
    job.end && before.jobs?.some(({ id, transcript }) => id === job.id && transcript) && voice.say("unfinished"),
  );
  // A sensitive output is for its caller alone.
  const mayWhisper = job.conversation?.origin.address.shared === true && parts.adapter.capabilities.privateReplies;
  const told = { ...shown, private: job.private || (shown !== job && mayWhisper) };
  const answer = {
    ...answerAbout(told, session, markdown, { unused, files: table?.files }),
    sensitive: shown !== job,
    hasTable: job.end && offersFile(session, job.account),
  };
  if (!job.end || !job.conversation) return { session, answer, trace: undefined };

  const turn = closingTurn(job.requestId);
  const at = { turn, voice, caller: job.requester, address: job.conversation.origin.address };
  const { pressed, origin } = job.conversation;
  const caller = skill?.actions && (await parts.identity.identify(origin.sender, origin.address));
  const worded = skill && inLanguage(skill, voice.language);
  const isShared = origin.address.shared && !told.private;
  const actions =
    caller && actionsFor({ catalogue, caller, platform: job.platform }, worded, session.results[0], isShared);
  const isDone = job.end.envelope.status === "ok";
  const trace = { ...traceOfJob(job, catalogue, turn), ...requestOfJob(before, job.id) };
  return watchFailures(parts, at, {
    ...{ session, turn, answer: { ...answer, actions }, trace },
    acted: pressed && isDone ? { pressed, by: job.requester, voice, private: job.private } : undefined,
  });
}

function answerAbout(
  job: Job,
  session: Session,
  markdown: string,
  more: Partial<TurnReport> = {},
): NonNullable<Ending["answer"]> {
  const report = { calls: [envelopeOf(job)], pending: pendingOf(session), tokens: 0, unused: [], ...more };
  return { markdown, buttons: [], private: job.private, report };
}

function voiceOfJob({ settings }: TurnParts, session: Session, { conversation }: Job) {
  return voiceFor(settings, { earlier: session.language ?? conversation?.language });
}
