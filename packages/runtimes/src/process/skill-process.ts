import { type Clock, LIMITS, type Logger } from "@skillway/core";
import { NONE, type Running } from "../host/protocol.ts";
import { timedOut } from "../remote/attempts.ts";
import { faultOfExit, TOO_LATE } from "./blame.ts";
import { Child, type Exit } from "./child.ts";
import type { Environment } from "./environment.ts";
import type { Job } from "./job.ts";
import { Loader } from "./loader.ts";
import { type ChildMessage, type ServiceRequest, withinDepth } from "./messages.ts";
import { Roster } from "./roster.ts";
import { answer } from "./services.ts";
import { Stall } from "./stall.ts";
import { makePrivateFolder, removeFolder } from "./unpack.ts";

/** How long a handler has to act on `ctx.signal` before it is killed. */
const GRACE_MS = 100;
const HOST_LIMITS = { outputBytes: LIMITS.outputBytes, fileBytes: LIMITS.fileBytes, notes: 1000, textCharacters: 4000 };

export interface ProcessOptions {
  clock: Clock;
  logger: Logger;
  env: Environment;
  memoryMb: number;
}

export interface ProcessEvents {
  /** Something happened that may let a waiting job run. */
  changed(): void;
  /** A job lost its process, and needs another. */
  displaced(job: Job): void;
}

/** One process: what it says, when it ends, and who is to blame when it fails. */
export class SkillProcess {
  readonly group: string;
  readonly jobs: Roster;
  readonly loader: Loader;
  /** The `ctx.call` requests that it waits for. */
  readonly calling = new Set<ServiceRequest>();
  /** Resolves when the process and its folder are gone. */
  readonly gone: Promise<void>;
  /** It takes no more calls, and is killed when those that it has are over. */
  retired = false;
  killed = false;
  readonly #child: Child;
  #stall: Stall | undefined;
  /** The call whose code was running when the process died, and whether that call asked to exit. */
  #suspect = { call: NONE, exited: false };

  constructor(
    first: Job,
    private readonly options: ProcessOptions,
    private readonly events: ProcessEvents,
  ) {
    const { clock, logger, memoryMb } = options;
    const [folder, shared] = [makePrivateFolder(), first.sharing === "versions"];
    this.group = first.group;
    this.jobs = new Roster(events.displaced);
    this.#child = new Child({
      language: first.language,
      startup: { ...HOST_LIMITS, folder, memoryMb, shared, crowded: first.mayCrowd },
      env: { ...options.env, ...first.invocation.env },
      clock,
      onMessage: (message) => this.#receive(message),
    });
    const retire = () => {
      this.retired = true;
      this.#review();
    };
    this.loader = new Loader({ child: this.#child, jobs: this.jobs, folder, shared, clock, retire });
    this.gone = this.#child.exited.then(async (exit) => {
      this.#onExit(exit);
      await this.loader.close();
      await removeFolder(folder).catch((err) => logger.warn({ err }, "Could not remove a skill's files"));
    });
  }

  get isOpen(): boolean {
    return !this.retired && !this.#stall;
  }

  take(job: Job): void {
    if (this.jobs.size === 0) this.#child.keepServerAlive(true);
    this.loader.start(this.jobs.add(job), job);
  }

  /**
   * A call's work ends with the process, which first lets its neighbours finish. A read is answered at once.
   * A write's answer waits for that end, so that nothing takes effect after its caller was told of a timeout.
   */
  timeOut(job: Job): void {
    const [call] = this.jobs.where((each) => each === job)[0] ?? [];
    if (call === undefined) return;
    if (job.phase === "queued") {
      this.jobs.finish(call, TOO_LATE);
    } else {
      job.phase = "overdue";
      job.version.misbehaved();
      this.retired = true;
      this.#child.send({ method: "cancel", params: { call } });
      if (this.#stall?.call === call) this.#stall.interrupt();
      if (job.isRead) this.jobs.finish(call, timedOut(job.invocation.skill));
    }
    this.#review(GRACE_MS);
  }

  kill(): void {
    this.retired = this.killed = true;
    this.#child.kill();
  }

  /** Ends a retired process once no call in it has time left, and tells the pool. */
  #review(graceMs = 0): void {
    if (!this.jobs.some(({ phase }) => phase !== "overdue")) {
      for (const [call, job] of this.jobs.where()) this.jobs.finish(call, timedOut(job.invocation.skill));
      if (!this.retired) this.#child.keepServerAlive(false);
      else if (graceMs > 0) this.options.clock.after(graceMs, () => this.kill());
      else this.kill();
    }
    this.events.changed();
  }

  #receive(message: ChildMessage): void {
    switch (message.method) {
      case "loaded":
        this.loader.onLoaded(message.params.version, message.params.hasCheck);
        break;
      case "unloadable":
        this.loader.onUnloadable(message.params.version, message.params.message);
        break;
      case "waiting":
        this.jobs.get(message.params.call)?.noteWaiting();
        break;
      case "finished":
        if (!this.jobs.get(message.id)) return;
        this.jobs.finish(message.id, withinDepth(message.result));
        break;
      case "stalled":
        this.#onStall(message.params);
        break;
      case "recovered":
        this.#stall?.end();
        this.#stall = undefined;
        break;
      case "spoiled":
      case "exiting":
      case "outOfMemory":
        this.#onTrouble(message.method, message.params);
        break;
      case "log":
      case "progress":
        this.jobs.get(message.params.call)?.invocation.services[message.method](message.params.text);
        return;
      default:
        void this.#serve(message);
        return;
    }
    this.#review();
  }

  /** Code that outlives its call gets no answer, so it can change nothing. */
  async #serve(request: ServiceRequest): Promise<void> {
    const job = this.jobs.get(request.params.call);
    if (!job) return;
    if (request.method === "call") this.calling.add(request);
    const response = answer(request, job, this.#child.hasLongIntegers);
    if (request.method === "call") this.events.changed();
    this.#child.send(await response);
    this.calling.delete(request);
  }

  /** The code that holds the thread keeps it, since it may only be slow. What can move elsewhere does. */
  #onStall({ version, call }: Running): void {
    const load = this.loader.named(version);
    const isLoading = load ? !load.done : !this.loader.ready;
    if (isLoading) load?.version.loadAlone();
    else load?.version.misbehaved();
    const behind = this.jobs.where((job, id) => (isLoading ? !!load && job.version !== load.version : id !== call));
    this.retired ||= behind.length > 0 || this.jobs.size === 0;
    this.jobs.rerun(behind, call);
    this.#stall?.end();
    this.#stall = new Stall(call, this.jobs, this.#child, this.options.clock);
  }

  #onTrouble(kind: "spoiled" | "exiting" | "outOfMemory", { version, call }: Running): void {
    this.retired = true;
    const culprit = this.loader.named(version)?.version;
    culprit?.misbehaved();
    if (kind !== "spoiled") this.#suspect = { call, exited: kind === "exiting" };
    // The watchdog spares a process that may hold several writes, and can't tell whether it does.
    const isAlone = this.jobs.size === 1 && this.jobs.some((job) => job.version === culprit);
    if (kind === "outOfMemory" && isAlone) this.#child.kill();
  }

  #onExit(exit: Exit): void {
    const { jobs, loader, options } = this;
    const skills = [...new Set(jobs.where().map(([, { skill }]) => skill))];
    if (jobs.size > 0 || !this.killed) options.logger.warn({ skills }, `A skill's process ${exit.how}`);
    this.retired = this.killed = true;
    this.#stall?.end();
    const { call, exited } = this.#suspect;
    // Only once a process has had another call, or another version, can that or what it left behind be the cause.
    const hadOthers = loader.ready ? jobs.taken > 1 : loader.size > 1;
    const mayBeInnocent = (job: Job, id: number) =>
      hadOthers ? !exited || id !== call : exit.stoppedEarly && !loader.ready && job.reruns === 0;
    jobs.rerun(jobs.where(mayBeInnocent), call);
    for (const [id, job] of jobs.where()) jobs.finish(id, faultOfExit(exit, job, options.memoryMb));
    this.events.changed();
  }
}
