import { type Clock, entryOf, LIMITS, type Logger, messageOf, nestsDeeperThan } from "@skillway/core";
import { fault, NO_CALL, type Outcome } from "../host/protocol.ts";
import { faultOfExit, prepareReruns } from "./blame.ts";
import { Child, type Exit } from "./child.ts";
import type { Environment } from "./environment.ts";
import type { Job } from "./job.ts";
import type { ChildMessage, ServiceRequest } from "./messages.ts";
import { answer } from "./services.ts";
import { removeFolder, unpack } from "./unpack.ts";

/** How long a handler has to act on `ctx.signal` before it is killed. */
const GRACE_MS = 100;
const HOST_LIMITS = { outputBytes: LIMITS.outputBytes, notes: 1000, textCharacters: 4000 };

export interface ProcessOptions {
  clock: Clock;
  logger: Logger;
  env: Environment;
  memoryMb: number;
}

export interface ProcessEvents {
  /** Something happened that may let a waiting job run. */
  changed(): void;
  /** A read lost its process, and needs another. */
  displaced(job: Job): void;
}

/** One process serving one version: the calls in it, and who is to blame when it fails. */
export class SkillProcess {
  readonly jobs = new Map<number, Job>();
  /** The `ctx.call` requests that it waits for. */
  readonly calling = new Set<ServiceRequest>();
  /** Resolves when the process and its folder are gone. */
  readonly gone: Promise<void>;
  ready = false;
  /** Assumed until it is ready. */
  hasCheck = true;
  /** It takes no more calls, and is killed when those that it has are over. */
  retired = false;
  killed = false;
  readonly #options: ProcessOptions;
  readonly #events: ProcessEvents;
  #child: Child | undefined;
  #callsTaken = 0;
  /** The call whose code was running when the process died, and whether that call asked to exit. */
  #suspect = { call: NO_CALL, exited: false };

  constructor(first: Job, options: ProcessOptions, events: ProcessEvents) {
    this.#options = options;
    this.#events = events;
    this.gone = this.#live(first);
  }

  take(job: Job): void {
    const call = ++this.#callsTaken;
    this.jobs.set(call, job);
    this.#child?.keepServerAlive(true);
    if (this.ready) this.#invoke(call, job);
    else job.cold = true;
  }

  /** Gives up on a job. Its work ends with the process, which first lets any neighbours finish. */
  abandon(job: Job): void {
    const [call] = [...this.jobs].find(([, each]) => each === job) ?? [];
    if (call === undefined) return;
    this.jobs.delete(call);
    this.retired = true;
    if (this.ready) this.#child?.send({ method: "cancel", params: { call } });
    if (this.jobs.size === 0) this.#options.clock.after(GRACE_MS, () => this.kill());
  }

  kill(): void {
    this.retired = this.killed = true;
    this.#child?.kill();
  }

  async #live({ invocation, language }: Job): Promise<void> {
    const { clock, logger, memoryMb } = this.#options;
    let folder: string | undefined;
    try {
      const unpacked = await unpack(await invocation.bundle(), entryOf(invocation.skill));
      folder = unpacked.folder;
      if (!this.killed) {
        const startup = { ...unpacked, ...HOST_LIMITS, memoryMb };
        const env = { ...this.#options.env, ...invocation.env };
        this.#child = new Child({ language, startup, env, clock, onMessage: (message) => this.#receive(message) });
        this.#onExit(await this.#child.exited, invocation.skill.name);
      }
    } catch (error) {
      this.#failToLoad(messageOf(error));
      this.#events.changed();
    }
    if (folder) await removeFolder(folder).catch((err) => logger.warn({ err }, "Could not remove a skill's files"));
  }

  #invoke(id: number, { invocation: { handler, params, requestId, caller, services } }: Job): void {
    const { approval = null } = services;
    this.#child?.send({ id, method: "invoke", params: { handler, params, requestId, caller, approval } });
  }

  #receive(message: ChildMessage): void {
    switch (message.method) {
      case "ready":
        if (!this.ready) for (const [call, job] of this.jobs) this.#invoke(call, job);
        this.ready = true;
        this.hasCheck = message.params.hasCheck;
        break;
      case "unloadable":
        this.#failToLoad(message.params.message);
        break;
      case "finished":
        this.jobs.get(message.id)?.finish(withinDepth(message.result));
        if (!this.jobs.delete(message.id)) return;
        break;
      case "stalled":
        this.#onStall(message.params.call);
        break;
      case "exiting":
      case "outOfMemory":
        this.#suspect = { call: message.params.call, exited: message.method === "exiting" };
        this.retired = true;
        break;
      case "spoiled":
        this.retired = true;
        break;
      case "log":
      case "progress":
        this.jobs.get(message.params.call)?.invocation.services[message.method](message.params.text);
        return;
      default:
        void this.#serve(message);
        return;
    }
    if (this.jobs.size === 0 && this.retired) this.kill();
    else if (this.jobs.size === 0) this.#child?.keepServerAlive(false);
    this.#events.changed();
  }

  /** Code that outlives its call gets no answer, so it can change nothing. */
  async #serve(request: ServiceRequest): Promise<void> {
    const job = this.jobs.get(request.params.call);
    if (!job) return;
    if (request.method === "call") this.calling.add(request);
    const response = answer(request, job.invocation.services);
    if (request.method === "call") this.#events.changed();
    this.#child?.send(await response);
    this.calling.delete(request);
  }

  #failToLoad(cause: string): void {
    for (const job of this.jobs.values()) job.finish(fault("NOT_STARTED", `The skill's code didn't load: ${cause}`));
    this.jobs.clear();
    this.kill();
  }

  /** The call that holds the thread keeps it, since it may only be slow. The reads behind it move elsewhere. */
  #onStall(running: number): void {
    this.retired = true;
    this.#displaceReads(running, running);
  }

  #onExit(exit: Exit, skill: string): void {
    if (this.jobs.size > 0 || !this.killed) this.#options.logger.warn({ skill }, `A skill's process ${exit.how}`);
    this.retired = this.killed = true;
    const { call, exited } = this.#suspect;
    if (this.ready) this.#displaceReads(call, exited ? call : NO_CALL);
    for (const job of this.jobs.values()) job.finish(faultOfExit(exit, this.ready, this.#options.memoryMb));
    this.jobs.clear();
    this.#events.changed();
  }

  #displaceReads(suspect: number, except: number): void {
    // Only once a process has had another call can that one, or what it left behind, be the cause.
    if (this.#callsTaken === 1) return;
    const reads = [...this.jobs].filter(([call, job]) => job.isRead && call !== except);
    prepareReruns(
      reads.map(([, job]) => job),
      this.jobs.get(suspect),
    );
    for (const [call, job] of reads) {
      this.jobs.delete(call);
      this.#events.displaced(job);
    }
  }
}

function withinDepth(outcome: Outcome): Outcome {
  return outcome.kind === "returned" && nestsDeeperThan(outcome.value, LIMITS.jsonDepth)
    ? fault("OUTPUT_TOO_LARGE", `The skill's output nests more than ${LIMITS.jsonDepth} deep.`)
    : outcome;
}
