import { fault, type Outcome } from "../host/protocol.ts";
import type { Exit } from "./child.ts";
import type { Job } from "./job.ts";

/** With no suspect among them, reads are split into this many groups, and again until the culprit is alone. */
const GROUPS = 3;

/** Readies the calls of a failed process to run again. `suspect` is the one whose code was running. */
export function prepareReruns(jobs: Job[], suspect: Job | undefined): void {
  for (const job of jobs) {
    job.reruns += 1;
    job.cold = true;
    if (job === suspect) job.company = 1;
    else if (!suspect) job.company = Math.ceil(jobs.length / GROUPS);
  }
}

export function faultOfExit({ how, outOfMemory }: Exit, hadLoaded: boolean, memoryMb: number): Outcome {
  const cause = outOfMemory ? `took more than ${memoryMb} MB of memory` : how;
  const code = outOfMemory ? "OUT_OF_MEMORY" : "CRASHED";
  return fault(hadLoaded ? code : "NOT_STARTED", `The skill's process ${cause}.`);
}
