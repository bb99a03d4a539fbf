import { availableParallelism } from "node:os";
import { SECOND } from "@skillway/core";
import { fault } from "../host/protocol.ts";
import type { Job } from "./job.ts";
import { Queue } from "./queue.ts";
import { type ProcessOptions, SkillProcess } from "./skill-process.ts";

/** More would only compete for the processor, while the first ones free up for the rest of a burst. */
const STARTING_PER_VERSION = 2;
/** In all. A crowd of starting processes would leave the server no time to acknowledge messages. */
const STARTING = Math.max(2, availableParallelism());
/** A process that isn't ready by then stops counting, so that one which hangs as it loads holds up no other. */
const START_PATIENCE = SECOND;
/** The part of the pool that one version may fill, so that a skill that hangs leaves room for the others. */
const SHARE_PER_VERSION = 0.75;

interface Member {
  process: SkillProcess;
  key: string;
  skill: string;
  /** Started beyond the cap, for a `ctx.call`. */
  extra: boolean;
  overdue: boolean;
}

/** Decides which process each job runs in. */
export class Pool {
  readonly #options: ProcessOptions;
  readonly #size: number;
  /** Least recently used first. */
  readonly #members = new Set<Member>();
  readonly #waiting = new Queue();

  constructor(size: number, options: ProcessOptions) {
    this.#size = size;
    this.#options = options;
  }

  submit(job: Job): void {
    if (job.invocation.handler === "check" && this.#lacksCheck(job)) {
      job.finish({ kind: "returned", value: null });
      return;
    }
    this.#waiting.add(job);
    this.#dispatch();
    if (this.#waiting.has(job)) job.cold = true;
  }

  timeOut(job: Job): void {
    if (this.#waiting.delete(job) && job.reruns === 0) {
      job.finish(fault("NOT_STARTED", "No process came free in time to run the skill."));
      return;
    }
    job.finish(fault("TIMEOUT", `The skill didn't finish within ${job.invocation.skill.execution.timeout} ms.`));
    for (const { process } of this.#members) process.abandon(job);
    this.#dispatch();
  }

  async close(): Promise<void> {
    this.#waiting.offer((job) => {
      job.finish(fault("NOT_STARTED", "The server is stopping."));
      return true;
    });
    const processes = [...this.#members].map(({ process }) => process);
    for (const process of processes) {
      for (const job of process.jobs.values()) job.finish(fault("CRASHED", "The server stopped during the call."));
      process.jobs.clear();
      process.kill();
    }
    await Promise.all(processes.map(({ gone }) => gone));
  }

  #dispatch(): void {
    this.#waiting.offer((job) => this.#place(job));
    if (this.#members.size > this.#size) this.#evictDownTo(this.#size, this.#living());
  }

  #place(job: Job): boolean {
    const member = [...this.#members].findLast((each) => accepts(each, job)) ?? this.#start(job);
    if (!member) return false;
    this.#members.delete(member);
    this.#members.add(member);
    member.process.take(job);
    return true;
  }

  #start(job: Job): Member | undefined {
    if (this.#living().filter(({ process, overdue }) => !process.ready && !overdue).length >= STARTING)
      return undefined;
    const siblings = this.#living().filter(({ key }) => key === job.key);
    if (siblings.filter(({ process }) => !process.ready).length >= STARTING_PER_VERSION) return undefined;

    const skill = job.invocation.skill.name;
    const hasRoom =
      this.#makeRoom(Math.ceil(this.#size * SHARE_PER_VERSION), siblings) && this.#makeRoom(this.#size, this.#living());
    if (!hasRoom && !this.#isAwaited(skill)) return undefined;

    const process = new SkillProcess(job, this.#options, {
      changed: () => this.#dispatch(),
      displaced: (each) => this.#waiting.add(each),
    });
    const member = { process, key: job.key, skill, extra: !hasRoom, overdue: false };
    const stopWaiting = this.#options.clock.after(START_PATIENCE, () => {
      member.overdue = true;
      this.#dispatch();
    });
    void process.gone.then(() => {
      stopWaiting();
      this.#members.delete(member);
    });
    return member;
  }

  /** Whether `group` can take one more process and stay within `limit`. */
  #makeRoom(limit: number, group: Member[]): boolean {
    if (this.#evictDownTo(limit - 1, group)) return true;
    // A steady stream of reads would keep a process busy for good, so one is told to wind down.
    if (!group.some(({ process }) => process.retired)) {
      const shared = group.find(({ process }) => [...process.jobs.values()].every(({ company }) => company > 1));
      if (shared) shared.process.retired = true;
    }
    return false;
  }

  #evictDownTo(count: number, group: Member[]): boolean {
    const excess = Math.max(0, group.length - count);
    const idle = group.filter(({ process }) => process.jobs.size === 0);
    for (const { process } of idle.slice(0, excess)) process.kill();
    return idle.length >= excess;
  }

  /** A process that waits in `ctx.call` lends its place to the skill that it calls, or a full pool would deadlock. */
  #isAwaited(skill: string): boolean {
    const living = this.#living();
    const lenders = living.filter(({ process }) => [...process.calling].some(({ params }) => params.skill === skill));
    return lenders.length > living.filter((member) => member.extra && member.skill === skill).length;
  }

  #lacksCheck(job: Job): boolean {
    return [...this.#members].some(({ key, process }) => key === job.key && !process.hasCheck);
  }

  #living(): Member[] {
    return [...this.#members].filter(({ process }) => !process.killed);
  }
}

function accepts({ key, process }: Member, job: Job): boolean {
  if (key !== job.key || process.retired || (job.reruns > 0 && job.company === 1)) return false;
  const [neighbour] = process.jobs.values();
  if (!neighbour) return true;
  // Reruns keep apart from new calls, so that a stream of bad ones can't displace a read for ever.
  return neighbour.reruns === job.reruns && neighbour.company === job.company && process.jobs.size < job.company;
}
