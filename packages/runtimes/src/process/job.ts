import type { Attempt, Clock, Invocation } from "@skillway/core";
import type { Outcome } from "../host/protocol.ts";
import type { Language } from "../languages.ts";
import { Uploads } from "./files.ts";
import type { Sharing } from "./sharing.ts";
import { Updates } from "./updates.ts";
import type { Version } from "./version.ts";

const MISBEHAVIOUR = ["TIMEOUT", "CRASHED", "OUT_OF_MEMORY"];

/** An invocation on its way through the pool. Its timeout runs only while its handler can. */
export class Job {
  readonly done: Promise<Attempt>;
  /** Whether it may be run again when its process fails under it. */
  readonly isRead: boolean;
  /** How many reads its process may hold, itself included. A rerun with 1 gets a new process, to prove its fault. */
  company: number;
  reruns = 0;
  cold = false;
  /** `queued` until its handler is called, and `waiting` once that is known to have let go of the thread. */
  phase: "queued" | "running" | "waiting" | "overdue" = "queued";
  /** It got its process on the strength of a `ctx.call`, beyond its share. */
  borrowed = false;
  updates = new Updates();
  uploads = new Uploads();
  readonly #surroundings: string;
  #settle: (attempt: Attempt) => void = () => {};
  #resume: (() => void) | undefined;
  #begunAt = 0;

  constructor(
    readonly invocation: Invocation,
    readonly language: Language,
    readonly version: Version,
    private readonly clock: Clock,
  ) {
    const { skill, handler, env } = invocation;
    this.isRead = handler === "check" || skill.effect === "read";
    this.company = this.isRead ? language.callsAtOnce : 1;
    // A skill that only reads is never loaded where others write.
    this.#surroundings = JSON.stringify([language.program, skill.effect === "read", Object.entries(env).sort()]);
    this.done = new Promise((settle) => {
      this.#settle = settle;
    });
    this.pause();
  }

  get skill(): string {
    return this.invocation.skill.name;
  }

  get caller(): string {
    return this.invocation.caller.id;
  }

  get isOnItsOwn(): boolean {
    return this.reruns > 0 && this.company === 1;
  }

  get sharing(): Sharing {
    if (this.isOnItsOwn) return "reads";
    const { sharing } = this.version;
    return sharing === "versions" && this.invocation.onTrial ? "calls" : sharing;
  }

  /** Whether it may run beside writes of its version. */
  get mayCrowd(): boolean {
    return this.invocation.skill.effect !== "read" && this.language.callsAtOnce > 1 && this.sharing !== "reads";
  }

  /** Jobs of one group can be served by the same processes. */
  get group(): string {
    if (this.sharing === "versions") return this.#surroundings;
    return `${this.#surroundings} ${this.invocation.skill.hash} ${this.mayCrowd}`;
  }

  begin(): void {
    this.phase = "running";
    this.#begunAt = this.clock.now();
    this.resume();
  }

  noteWaiting(): void {
    if (this.phase === "running") this.phase = "waiting";
  }

  /** It will start afresh in another process, with all of its time. */
  requeue(): void {
    const lostMs = this.phase === "queued" ? 0 : this.clock.now() - this.#begunAt;
    this.resume();
    this.pause(lostMs);
    this.updates.abandon();
    this.updates = new Updates();
    this.uploads = new Uploads();
    this.phase = "queued";
    this.cold = true;
    this.borrowed = false;
  }

  pause(lostMs = 0): void {
    this.#resume ??= this.invocation.pause(lostMs);
  }

  resume(): void {
    this.#resume?.();
    this.#resume = undefined;
  }

  finish(outcome: Outcome): void {
    if (outcome.kind === "faulted" && !outcome.blameless && MISBEHAVIOUR.includes(outcome.code))
      this.version.misbehaved();
    this.updates.abandon();
    this.resume();
    this.#settle({ ...outcome, cold: this.cold });
  }
}
