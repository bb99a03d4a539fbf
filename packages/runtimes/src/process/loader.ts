import { join } from "node:path";
import { type Clock, entryOf, messageOf, SECOND, withIntegers } from "@skillway/core";
import { fault, type Outcome } from "../host/protocol.ts";
import { undelivered } from "./blame.ts";
import type { Child } from "./child.ts";
import type { Job } from "./job.ts";
import type { Entry, Roster } from "./roster.ts";
import { unpack } from "./unpack.ts";
import type { Version } from "./version.ts";

/** A version may take this long to load, or its timeout if that is longer. */
const LOAD_PATIENCE = 10 * SECOND;

interface Load {
  /** What the child calls the version. */
  id: number;
  version: Version;
  done: boolean;
  stopWaiting(): void;
}

interface LoaderParts {
  child: Child;
  jobs: Roster;
  folder: string;
  shared: boolean;
  clock: Clock;
  /** The process is of no more use. */
  retire(): void;
}

/** Starts one process's jobs, and first brings in each version that is called there for the first time. */
export class Loader {
  /** Whether the child has answered yet. */
  ready = false;
  readonly #byVersion = new Map<Version, Load>();
  readonly #byId = new Map<number, Load>();
  readonly #unpacking = new Set<Promise<void>>();
  #closed = false;

  constructor(private readonly parts: LoaderParts) {}

  /** How many versions the process has been asked for. */
  get size(): number {
    return this.#byId.size;
  }

  has(version: Version): boolean {
    return this.#byVersion.has(version);
  }

  named(id: number): Pick<Load, "version" | "done"> | undefined {
    return this.#byId.get(id);
  }

  start(call: number, job: Job): void {
    const load = this.#byVersion.get(job.version) ?? this.#load(job);
    if (!load.done) {
      job.cold = true;
      return;
    }
    const { skill, handler, params: given, requestId, caller, connections, services } = job.invocation;
    const params = this.parts.child.hasLongIntegers ? withIntegers(skill.input, given, BigInt) : given;
    const approval = services.approval ?? null;
    const request = { version: load.id, handler, params, requestId, caller, connections, approval };
    job.begin();
    this.parts.child.send({ id: call, method: "invoke", params: request });
  }

  onLoaded(id: number, hasCheck: boolean): void {
    const load = this.#answered(id);
    if (!load) return;
    load.done = true;
    load.version.hasCheck = hasCheck;
    for (const [call, job] of this.#waitingFor(load)) this.start(call, job);
  }

  /** The cause may lie with its neighbours, so a version that shared the process is tried in one of its own. */
  onUnloadable(id: number, cause: string): void {
    const load = this.#answered(id);
    load?.version.loadAlone();
    if (load && this.parts.shared) this.parts.jobs.displace(this.#waitingFor(load));
    else if (load) this.#fail(load, fault("NOT_STARTED", `The skill's code didn't load: ${cause}`));
  }

  /** Resolves once nothing more will be written to the folder. */
  async close(): Promise<void> {
    this.#closed = true;
    for (const load of this.#byId.values()) load.stopWaiting();
    await Promise.all(this.#unpacking);
  }

  #load(job: Job): Load {
    const load = { id: this.#byId.size + 1, version: job.version, done: false, stopWaiting() {} };
    this.#byVersion.set(job.version, load);
    this.#byId.set(load.id, load);
    const unpacking = this.#send(load, job)
      .catch((error) => this.#fail(load, undelivered(messageOf(error))))
      .finally(() => this.#unpacking.delete(unpacking));
    this.#unpacking.add(unpacking);
    return load;
  }

  async #send(load: Load, { invocation: { skill, bundle } }: Job): Promise<void> {
    const { child, folder, clock, retire } = this.parts;
    const code = await unpack(await bundle(), join(folder, String(load.id)), entryOf(skill));
    if (this.#closed) return;
    child.send({ id: load.id, method: "load", params: code });
    const patience = Math.max(LOAD_PATIENCE, skill.execution.timeout);
    load.stopWaiting = clock.after(patience, () => {
      this.onUnloadable(load.id, `it took more than ${patience} ms`);
      retire();
    });
  }

  #answered(id: number): Load | undefined {
    const load = this.#byId.get(id);
    if (!load || load.done) return undefined;
    this.ready = true;
    load.stopWaiting();
    return load;
  }

  #fail(load: Load, outcome: Outcome): void {
    for (const [call] of this.#waitingFor(load)) this.parts.jobs.finish(call, outcome);
    this.parts.retire();
  }

  #waitingFor({ version }: Load): Entry[] {
    return this.parts.jobs.where((job) => job.version === version);
  }
}
