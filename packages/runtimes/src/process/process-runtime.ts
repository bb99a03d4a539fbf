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
import { fault } from "../host/protocol.ts";
import { type Language, languageOf } from "../languages.ts";
import { unlessAborted } from "../remote/attempts.ts";
import { type Environment, sharedEnvironment } from "./environment.ts";
import type { Job } from "./job.ts";
import { Pool } from "./pool.ts";
import { PythonEnvironments } from "./python-environments.ts";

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
}

/** Runs Node and Python skills in warm child processes. */
export function createProcessRuntime(options: ProcessRuntimeOptions): ProcessRuntime {
  const { clock, logger, env, environmentsDir = ".skillway/python" } = options;
  const { maxProcesses = LIMITS.skillProcesses, memoryMb = 512 } = options;
  const pool = new Pool(maxProcesses, { clock, logger, env: sharedEnvironment(env), memoryMb });
  const environments = new PythonEnvironments({ folder: resolve(environmentsDir), env, logger });
  let closed = false;

  function submit(invocation: Invocation, language: Language): Promise<Attempt> | Attempt {
    if (closed) return notStarted("The server is stopping.");
    if (invocation.signal.aborted) return notStarted("The time was up before the skill could start.");
    return run(pool, invocation, language);
  }

  return {
    async prepare(skill, bundle) {
      const language = languageOf(skill.execution.runtime);
      if (language?.name === "python" && !closed) await environments.interpreterFor(skill, language.program, bundle);
    },
    serves: (name) => languageOf(name) !== undefined,
    async invoke(invocation) {
      const { skill, bundle, signal } = invocation;
      const { runtime } = skill.execution;
      const language = languageOf(runtime);
      if (!language) return notStarted(`"${runtime}" is neither node nor python.`);
      if (language.name === "node" || closed || signal.aborted) return submit(invocation, language);
      return unlessAborted(environments.interpreterFor(skill, language.program, bundle), signal).then(
        (program) =>
          program
            ? submit(invocation, { ...language, program })
            : { ...notStarted("The skill's packages are still being installed. Try again shortly."), cold: true },
        (error) => notStarted(messageOf(error)),
      );
    },
    async close() {
      closed = true;
      await Promise.all([pool.close(), environments.close()]);
    },
  };
}

function run(pool: Pool, invocation: Invocation, language: Language): Promise<Attempt> {
  const { skill, handler, env, signal } = invocation;
  const isRead = handler === "check" || skill.effect === "read";
  return new Promise((settle) => {
    const timeOut = () => pool.timeOut(job);
    const job: Job = {
      invocation,
      language,
      key: JSON.stringify([skill.hash, env]),
      isRead,
      company: isRead ? language.readsAtOnce : 1,
      reruns: 0,
      cold: false,
      finish(outcome) {
        signal.removeEventListener("abort", timeOut);
        settle({ ...outcome, cold: job.cold });
      },
    };
    signal.addEventListener("abort", timeOut);
    pool.submit(job);
  });
}

function notStarted(message: string): Attempt {
  return { ...fault("NOT_STARTED", message), cold: false };
}
