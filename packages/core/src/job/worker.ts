import { LIFETIMES, SECOND } from "../base/limits.ts";
import type { Calls } from "../call/calls.ts";
import type { RecordParts } from "../call/record.ts";
import { recordTrace } from "../call/record.ts";
import { newScope } from "../call/scope.ts";
import type { Identity } from "../identity/identity.ts";
import { workOn } from "../mailbox/queue.ts";
import { termsOf } from "../model/approval.ts";
import { maskCalls } from "../model/describe-trace.ts";
import type { Job, JobId } from "../model/job.ts";
import { ENDED, jobKeys, queueOf } from "../model/job.ts";
import { hasSensitiveOutput, maskEnvelope, masker, sensitiveValues } from "../model/mask.ts";
import type { Platform } from "../model/platform.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { Store } from "../ports/store.ts";
import { jobIn } from "../ports/store.ts";
import type { Registry } from "../registry/registry.ts";
import type { Approvals } from "./approvals.ts";
import { executionOf, isOver } from "./call-status.ts";
import { allCalls, approvalsOf } from "./call-tree.ts";
import { catchUp, recoverCalls } from "./catch-up.ts";
import type { Jobs } from "./jobs.ts";
import { Journal } from "./journal.ts";
import type { RunHost } from "./make-call.ts";
import { type PlaceInLine, placeOf } from "./order.ts";
import { headerOfRun, skillOfJob, traceIdOf, traceOfJob } from "./report.ts";
import { Runner } from "./runner.ts";

/** Rarer than for conversations, since every job that waits for a person is among those found. */
const SWEEP_EVERY = 10 * SECOND;
/** A job that is ahead in the line wakes the next one when it ends. A turn doesn't, so it is looked at this often. */
const LOOK_AHEAD_EVERY = SECOND / 4;

interface JobWorkerParts extends RecordParts {
  store: Store;
  registry: Registry;
  identity: Identity;
  calls: Calls;
  jobs: Jobs;
  approvals: Approvals;
  /** Posts the reply of a trigger's job, which has no conversation to tell. */
  triggers: { report(job: Job): Promise<void> };
  clock: Clock;
  logger: Logger;
}

/** Works on one platform's jobs until the returned function is called, which waits for the calls under way. */
export async function workOnJobs(parts: JobWorkerParts, platform: Platform): Promise<() => Promise<void>> {
  const { store, jobs, clock } = parts;
  let leaving = false;

  /** Resolves to the time when there will be more to do. */
  async function attend(id: JobId): Promise<number> {
    const state = await store.sessions.load(id);
    const job = jobIn(state);
    if (!job || job.told === ENDED) return Number.POSITIVE_INFINITY;
    const journal = new Journal(store.sessions, { job }, state.revision);
    if (job.schedule && !job.told) await jobs.tell(job, "begun", { begins: true });

    const ahead = job.end ? undefined : await advanceJob(parts, job, journal, () => !leaving);
    if (!job.end && isOver(job.call)) await finish(parts, job, journal);
    job.waiting = !job.end && !leaving && !ahead && approvalsOf(job).length > 0;
    await journal.write();

    const news = job.end ? ENDED : job.waiting && String(approvalsOf(job).map((approval) => approval.id));
    if (news && news !== job.told) {
      await jobs.ring(id);
      await jobs.tell(job, news);
      if (job.end && job.trigger) await parts.triggers.report(job);
      if (job.line) await jobs.order.passOn(job.line);
      if (job.end) await store.records.take(jobKeys.handover(id));
      job.told = news;
      await journal.write();
    }
    if (ahead?.turn && !job.end && !(await jobs.load(ahead.job))) return clock.now() + LOOK_AHEAD_EVERY;
    return leaving && !job.end ? clock.now() : nextLook(job);
  }

  const stop = await workOn(parts, queueOf(platform), SWEEP_EVERY, attend);
  return () => {
    leaving = true;
    return stop();
  };
}

/** Makes the job's calls until none can be made, with the journal as their host. Gives the change that it waits for. */
async function advanceJob(parts: JobWorkerParts, job: Job, journal: Journal, mayStartCalls: () => boolean) {
  const { store, registry, identity, calls, clock } = parts;
  const { account, conversation, platform, requestId } = job;
  const progress = parts.jobs.progressOf(job);
  let hasNews = true;
  let ahead: PlaceInLine | undefined;
  const host: RunHost = {
    ...{ calls, clock },
    mayStartCalls: () => !ahead && mayStartCalls(),
    async scope() {
      const identified = await identity.identify(account, conversation?.origin.address);
      const caller = { ...identified, language: conversation?.language };
      return newScope({ caller, platform, catalogue: await registry.catalogue(), requestId, traceId: traceIdOf(job) });
    },
    async catchUp() {
      if (!hasNews) return;
      hasNews = false;
      await catchUp(parts, job);
      if (!job.line || job.waiting) return;
      // Others go by the job as it is stored, and would clear away the place of one that still seems to wait.
      await journal.write();
      ahead = await parts.jobs.order.join(job.line, placeOf(job));
    },
    save: () => journal.write(),
    size: () => journal.characters,
    announce: () => updateCards(parts.approvals, job, journal),
    report: (report) => progress.report(report),
  };
  const runner = new Runner(host, job);
  const unwatch = store.feeds.watch(jobKeys.feed(job.id), () => {
    hasNews = true;
    runner.poke();
  });
  recoverCalls(job);
  // A worker may have died between sending a card and noting it, and a card that isn't noted is never closed.
  await host.announce();
  await runner.work().finally(() => {
    unwatch();
    progress.stop();
  });
  return ahead;
}

/** Sends the cards of new requests for approval, and closes those of requests that are no longer open. */
async function updateCards(approvals: Approvals, job: Job, journal: Journal): Promise<void> {
  const [open, announced] = [approvalsOf(job), job.announcements ?? []];
  const closed = announced.filter(({ approval }) => !open.some(({ id }) => id === approval.id));
  if (closed.length === 0 && open.length === announced.length) return;
  // A card must name a request that can be found.
  await journal.write();
  for (const each of closed) await approvals.close(each);
  const kept = [];
  for (const approval of open) {
    kept.push(
      announced.find((each) => each.approval.id === approval.id) ?? (await approvals.announce(job.id, approval)),
    );
  }
  job.announcements = kept;
  job.closedApprovals = [...(job.closedApprovals ?? []), ...closed.map(({ approval }) => termsOf(approval))];
}

/** Ends a job whose own call is over. From here on it holds nothing sensitive. */
async function finish(parts: JobWorkerParts, job: Job, journal: Journal): Promise<void> {
  const { store, registry, clock } = parts;
  const catalogue = await registry.catalogue();
  const skill: Partial<Skill> = skillOfJob(job, catalogue) ?? {};
  const secrets = [...(job.secrets ?? []), ...sensitiveValues(skill.input, job.call.params)];
  const { result, envelope } = executionOf(headerOfRun(job), job.call, job.stop);
  const kept = maskEnvelope(envelope, skill, secrets);
  if (envelope.status === "ok" && hasSensitiveOutput(envelope, skill, secrets)) {
    await store.records.set(jobKeys.output(job.id), envelope.output, LIFETIMES.deduplication);
  }

  const mask = masker(secrets);
  for (const call of allCalls(job)) {
    call.params = mask(call.params);
    if (call.item) call.item.value = mask(call.item.value);
    // The envelope has the only output that is read from here on.
    if (call.status.state === "done") call.status.output = null;
  }
  job.call.params = kept.params;
  job.traced = maskCalls(job.traced, mask);
  Object.assign(job, { end: { result, envelope: kept, at: clock.now() }, waiting: false, secrets: undefined });

  // A conversation traces the end in the turn that tells of it.
  if (job.conversation) return;
  await recordTrace(parts, traceOfJob(job, catalogue, traceIdOf(job)), [], (trace) => journal.write(trace));
}

function nextLook(job: Job): number {
  const times = allCalls(job).flatMap(({ status }) =>
    status.state === "waiting" ? status.approval.expiresAt : (status.state === "running" && status.heldUntil) || [],
  );
  return Math.min(...times);
}
