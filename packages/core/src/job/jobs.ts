import { Bell } from "../base/bell.ts";
import { messageOf } from "../base/errors.ts";
import type { Json } from "../base/json.ts";
import { digest, randomId } from "../base/json.ts";
import { LIFETIMES, MINUTE, SECOND } from "../base/limits.ts";
import type { EndedCall } from "../model/call.ts";
import type { News } from "../model/fragment.ts";
import { type Handover, type Job, type JobId, jobKeys, queueOf } from "../model/job.ts";
import { isMasked } from "../model/mask.ts";
import { PLATFORMS, type Platform } from "../model/platform.ts";
import { belongsTo } from "../model/session-id.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { TracedCall } from "../model/trace.ts";
import { type Clock, keepRenewing } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { Store } from "../ports/store.ts";
import { jobIn } from "../ports/store.ts";
import { running } from "./call-status.ts";
import { approvalsOf } from "./call-tree.ts";
import { FOREGROUND } from "./new-job.ts";
import { Order } from "./order.ts";
import { Progress } from "./progress.ts";

interface JobsParts {
  store: Store;
  adapters: ReadonlyMap<Platform, unknown>;
  clock: Clock;
  logger: Logger;
}

/** A call that its turn has begun and will no longer wait for. */
export interface Overdue {
  skill: Skill;
  ended: Promise<EndedCall>;
  traced: TracedCall[];
  /** Stops it, if it is a read. */
  abort(): void;
  onProgress(listener: (text: string) => void): void;
}

/** Past its timeout, how long a call's result may take to reach the job that adopted it. */
const HANDOVER = 5 * SECOND;

/** Jobs as seen from outside: starting, following and cancelling them. A `Runner` does their work. */
export class Jobs {
  readonly order: Order;
  readonly #waiters = new Set<() => void>();
  /** The calls that go on in this process, each with its skill. */
  readonly #adopted = new Map<Promise<void>, string>();
  #stopped = false;

  constructor(private readonly parts: JobsParts) {
    this.order = new Order(parts.store);
  }

  /** Does nothing to a job that exists. */
  async start(job: Job): Promise<void> {
    const { store } = this.parts;
    const { revision, session } = await store.sessions.load(job.id);
    const first = { revision, consumed: 0, outgoing: [], session: { job } };
    if (!session) await store.sessions.commit(job.id, first);
    for (const feed of [jobKeys.runs(), jobKeys.runs(job.skill)])
      await store.feeds.append(feed, job.id, job.id, LIFETIMES.session);
    await store.wakeups.wake(job.id);
  }

  /** Starts a job whose call is already running in this process, and hands it the result when there is one. */
  async adopt(job: Job, call: Overdue): Promise<void> {
    const { store, clock, logger } = this.parts;
    const warn = (error: unknown) =>
      logger.error({ job: job.id, cause: messageOf(error) }, "A job couldn't be reached");
    const progress = this.progressOf(job);
    call.onProgress((text) => progress.report({ text }));
    const unwatch = store.feeds.watch(jobKeys.feed(job.id), () =>
      this.isCancelled(job.id).then((cancelled) => cancelled && call.abort(), warn),
    );
    // The timeout doesn't run while the call waits for a process, so only this process knows that it is still alive.
    const lease = call.skill.execution.timeout + HANDOVER;
    job.call.status = { ...running(call.skill), heldUntil: job.startedAt + lease };
    const renew = () => store.records.set(jobKeys.held(job.id), clock.now() + lease, lease);
    const stopRenewing = keepRenewing(clock, (lease - FOREGROUND) / 2, renew);
    const handing = call.ended
      .finally(() => {
        unwatch();
        progress.stop();
        return stopRenewing();
      })
      .then(async ({ execution, secrets }) => {
        const handover = { execution, secrets, traced: call.traced };
        await store.records.set<Handover>(jobKeys.handover(job.id), handover, LIFETIMES.deduplication);
        await this.nudge(job.id);
        // A job that was cancelled meanwhile has ended without it, and would leave its sensitive values lying.
        if ((await this.load(job.id))?.end) await store.records.take(jobKeys.handover(job.id));
      })
      .catch(warn)
      .finally(() => this.#adopted.delete(handing));
    this.#adopted.set(handing, job.skill);
    await this.start({ ...job, spent: clock.now() - job.startedAt });
  }

  /** How many calls of a skill have outlasted their turns here, and haven't ended. */
  overdue(skill: string): number {
    return [...this.#adopted.values()].filter((each) => each === skill).length;
  }

  async load(id: JobId): Promise<Job | undefined> {
    return jobIn(await this.parts.store.sessions.load(id));
  }

  /** The job with the sensitive values of its output, which are kept apart until its caller has been given them. */
  async unmasked(job: Job): Promise<Job> {
    if (job.end?.envelope.status !== "ok" || !isMasked(job.end.envelope.output)) return job;
    const output = await this.parts.store.records.get<Json>(jobKeys.output(job.id));
    return output === undefined ? job : { ...job, end: { ...job.end, envelope: { ...job.end.envelope, output } } };
  }

  async forgetOutput({ id, end }: Job): Promise<void> {
    if (end?.envelope.status === "ok" && isMasked(end.envelope.output))
      await this.parts.store.records.take(jobKeys.output(id));
  }

  /** The job once it has ended or waits for a person, or as it is after `patience` ms. */
  async follow(job: Job, patience: number): Promise<Job> {
    const { store, clock } = this.parts;
    const bell = new Bell();
    let isOut = patience <= 0 || this.#stopped;
    const giveUp = () => {
      isOut = true;
      bell.ring();
    };
    const ends = [store.feeds.watch(jobKeys.feed(job.id), bell.ring), clock.after(patience, giveUp)];
    this.#waiters.add(giveUp);
    try {
      for (;;) {
        const next = bell.next();
        const latest = (await this.load(job.id)) ?? job;
        if (latest.end || isOut || (latest.waiting && !(await this.#wasRuledOn(latest)))) return latest;
        await next;
      }
    } finally {
      this.#waiters.delete(giveUp);
      for (const end of ends) end();
    }
  }

  /** No call is started after this. A change that is under way runs to its end. */
  async cancel(id: JobId): Promise<void> {
    await this.parts.store.records.set(jobKeys.cancel(id), true, LIFETIMES.session);
    await this.nudge(id);
  }

  async isCancelled(id: JobId): Promise<boolean> {
    return (await this.parts.store.records.get(jobKeys.cancel(id))) !== undefined;
  }

  /** Has whoever works on the job look at what was left for it. */
  async nudge(id: JobId): Promise<void> {
    await this.ring(id);
    await this.parts.store.wakeups.wake(id);
  }

  ring(id: JobId): Promise<void> {
    return this.parts.store.feeds.append(jobKeys.feed(id), randomId(), null, MINUTE);
  }

  /** Puts news in the inbox of the conversation that asked, once for each `key`. It takes its turn like a message. */
  async tell({ id: job, conversation }: Job, key: string, more: Pick<News, "progress" | "begins"> = {}): Promise<void> {
    const { store, clock } = this.parts;
    if (!conversation) return;
    const { session, origin } = conversation;
    const content = { kind: "news" as const, job, ...more };
    const id = digest([job, key]);
    await store.sessions.append(session, { ...origin, id, content, receivedAt: clock.now(), isNews: true });
    await store.wakeups.wake(session);
  }

  /** A program that waits for each answer has no use for progress. */
  progressOf(job: Job): Progress {
    const { clock, logger } = this.parts;
    return new Progress(clock, (progress) => {
      if (job.conversation?.origin.immediate) return;
      this.tell(job, randomId(), { progress }).catch((error) =>
        logger.debug({ job: job.id, cause: messageOf(error) }, "Progress couldn't be reported"),
      );
    });
  }

  async unfinished(): Promise<Job[]> {
    const { store, adapters } = this.parts;
    const queues = [...new Set([...PLATFORMS, ...adapters.keys()])].map(queueOf);
    return this.#loadAll((await Promise.all(queues.map((queue) => store.sessions.unfinished(queue)))).flat());
  }

  /** The jobs that one account has asked for on its platform, and that haven't ended. Oldest first. */
  async openOf(account: string, platform: Platform): Promise<Job[]> {
    const queue = queueOf(platform);
    const ids = (await this.parts.store.sessions.unfinished(queue)).filter((id) => belongsTo(id, account, queue));
    return (await this.#loadAll(ids)).filter(({ end }) => !end).sort((a, b) => a.startedAt - b.startedAt);
  }

  /** Newest first. */
  async recent({ skill, limit }: { skill?: string | undefined; limit: number }): Promise<Job[]> {
    const entries = await this.parts.store.feeds.read<JobId>(jobKeys.runs(skill), 0, limit);
    return this.#loadAll(entries.map(({ value }) => value).reverse());
  }

  /** Those who follow a job get it as it is, now and from now on. */
  release(): void {
    this.#stopped = true;
    for (const giveUp of this.#waiters) giveUp();
  }

  /** Resolves once every adopted call has been handed over. */
  async handedOver(): Promise<void> {
    await Promise.all(this.#adopted.keys());
  }

  async #wasRuledOn(job: Job): Promise<boolean> {
    const { records } = this.parts.store;
    return (await Promise.all(approvalsOf(job).map(({ id }) => records.get(jobKeys.ruling(id))))).some(Boolean);
  }

  async #loadAll(ids: JobId[]): Promise<Job[]> {
    return (await Promise.all(ids.map((id) => this.load(id)))).flatMap((job) => job ?? []);
  }
}
