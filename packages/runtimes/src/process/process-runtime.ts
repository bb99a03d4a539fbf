import { resolve } from "node:path";
import {
  type Attempt,
  type Clock,
  type Invocation,
  LIMITS,
  type Logger,
  messageOf,
  type Runtime,
} from "@skillway/core";
import { fault, type Outcome } from "../host/protocol.ts";
import { type Language, languageOf } from "../languages.ts";
import { unlessAborted } from "../remote/attempts.ts";
import { STOPPING, TOO_LATE, turnedAway, undelivered } from "./blame.ts";
import { type Environment, sharedEnvironment } from "./environment.ts";
import { layOutFiles } from "./files.ts";
import { Job } from "./job.ts";
import { Pool } from "./pool.ts";
import { PythonEnvironments } from "./python-environments.ts";
import { Versions } from "./version.ts";

export interface ProcessRuntimeOptions {
  clock: Clock;
  logger: Logger;
  /** The server's environment. Only PATH, the proxy and CA settings and what Windows needs reach a skill. */
  env: Environment;
  /** Where the environments of Python skills with a requirements.txt are kept. Default: `.skillway/python`. */
  environmentsDir?: string | undefined;
  maxProcesses?: number | undefined;
  /** For each process. */
  memoryMb?: number | undefined;
}

export interface ProcessRuntime extends Runtime {
  /** Installs a Python skill's packages ahead of its first call. Rejects with the cause. */
  prepare(skill: Invocation["skill"], bundle: Invocation["bundle"]): Promise<void>;
  /** Removes the Python environments of versions that have long been neither called nor among the `served`. */
  removeUnused(served: readonly Invocation["skill"][]): Promise<void>;
}

/** Runs Node and Python skills in warm child processes. */
export function createProcessRuntime(options: ProcessRuntimeOptions): ProcessRuntime {
  const { clock, logger, env, environmentsDir = ".skillway/python" } = options;
  const { maxProcesses = LIMITS.skillProcesses, memoryMb = 512 } = options;
  const pool = new Pool(maxProcesses, { clock, logger, env: sharedEnvironment(env), memoryMb });
  const environments = new PythonEnvironments({ folder: resolve(environmentsDir), env, clock, logger });
  const versions = new Versions(clock);
  let closed = false;

  /** A job that is ready for the pool, or the call's outcome if it needs no process or can't have one. */
  async function jobFor(invocation: Invocation, language: Language): Promise<Job | Outcome> {
    const { skill, bundle, handler, signal } = invocation;
    const version = await versions.of(skill, language, bundle).catch(messageOf);
    if (typeof version === "string") return undelivered(version);
    if (handler === "check" && !version.hasCheck) return { kind: "returned", value: null };
    const program = version.hasRequirements
      ? await unlessAborted(environments.interpreterFor(skill, language.program, bundle), signal)
      : language.program;
    if (!program) return turnedAway("The skill's packages are still being installed. Try again shortly.");
    const { params, remove } = await layOutFiles(invocation);
    const job = new Job({ ...invocation, params }, { ...language, program }, version, clock);
    void job.done.then(remove);
    return job;
  }

  async function run(job: Job): Promise<Attempt> {
    const { signal } = job.invocation;
    const timeOut = () => pool.timeOut(job);
    signal.addEventListener("abort", timeOut);
    if (closed) job.finish(STOPPING);
    else if (signal.aborted) job.finish(TOO_LATE);
    else pool.submit(job);
    return job.done.finally(() => signal.removeEventListener("abort", timeOut));
  }

  return {
    async prepare(skill, bundle) {
      const language = languageOf(skill.execution.runtime);
      if (language?.name !== "python") return;
      const { hasRequirements } = await versions.of(skill, language, bundle);
      if (hasRequirements && !closed) await environments.interpreterFor(skill, language.program, bundle);
    },
    removeUnused: (served) => environments.removeUnused(served),
    serves: (name) => languageOf(name) !== undefined,
    async invoke(invocation) {
      const { runtime } = invocation.skill.execution;
      const language = languageOf(runtime);
      if (!language) return { ...fault("NOT_STARTED", `"${runtime}" is neither node nor python.`), cold: false };
      if (closed) return { ...STOPPING, cold: false };
      const resume = invocation.pause();
      const job = await jobFor(invocation, language).catch((error) => fault("NOT_STARTED", messageOf(error)));
      resume();
      return job instanceof Job ? run(job) : { ...job, cold: false };
    },
    async close() {
      closed = true;
      await Promise.all([pool.close(), environments.close()]);
    },
  };
}
