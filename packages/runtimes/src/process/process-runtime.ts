import type { Attempt, Clock, Invocation, Logger, Runtime } from "@skillway/core";
import { fault } from "../host/protocol.ts";
import { type Language, languageOf } from "../languages.ts";
import { type Environment, sharedEnvironment } from "./environment.ts";
import type { Job } from "./job.ts";
import { Pool } from "./pool.ts";

export interface ProcessRuntimeOptions {
  clock: Clock;
  logger: Logger;
  /** The server's environment. Only PATH, the proxy and CA settings and what Windows needs reach a skill. */
  env: Environment;
  maxProcesses?: number | undefined;
  /** For each process. */
  memoryMb?: number | undefined;
}

/** Runs Node and Python skills in warm child processes. */
export function createProcessRuntime(options: ProcessRuntimeOptions): Runtime {
  const { clock, logger, env, maxProcesses = 32, memoryMb = 512 } = options;
  const pool = new Pool(maxProcesses, { clock, logger, env: sharedEnvironment(env), memoryMb });
  let closed = false;
  return {
    serves: (name) => languageOf(name) !== undefined,
    async invoke(invocation) {
      const { runtime } = invocation.skill.execution;
      const language = languageOf(runtime);
      if (!language) return notStarted(`"${runtime}" is neither node nor python.`);
      if (closed) return notStarted("The server is stopping.");
      if (invocation.signal.aborted) return notStarted("The time was up before the skill could start.");
      return run(pool, invocation, language);
    },
    close() {
      closed = true;
      return pool.close();
    },
  };
}

function run(pool: Pool, invocation: Invocation, language: Language): Promise<Attempt> {
  const { skill, handler, env, signal } = invocation;
  const isRead = handler === "check" || skill.effect === "read";
  return new Promise((resolve) => {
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
        resolve({ ...outcome, cold: job.cold });
      },
    };
    signal.addEventListener("abort", timeOut);
    pool.submit(job);
  });
}

function notStarted(message: string): Attempt {
  return { ...fault("NOT_STARTED", message), cold: false };
}
