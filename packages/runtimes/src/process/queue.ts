import type { Job } from "./job.ts";

/** Jobs that wait for a process: in order within a kind, and the kinds in turn. */
export class Queue {
  readonly #lines = new Map<string, Set<Job>>();

  add(job: Job): void {
    const kind = kindOf(job);
    this.#lines.set(kind, (this.#lines.get(kind) ?? new Set<Job>()).add(job));
  }

  has(job: Job): boolean {
    return this.#lines.get(kindOf(job))?.has(job) ?? false;
  }

  delete(job: Job): boolean {
    return this.#lines.get(kindOf(job))?.delete(job) ?? false;
  }

  /** Hands out jobs. Once `take` refuses one, the rest of its kind isn't tried, so a long queue costs no more. */
  offer(take: (job: Job) => boolean): void {
    for (const [kind, line] of [...this.#lines]) {
      const before = line.size;
      for (const job of line) {
        if (!take(job)) break;
        line.delete(job);
      }
      if (line.size > 0 && line.size === before) continue;
      this.#lines.delete(kind);
      if (line.size > 0) this.#lines.set(kind, line);
    }
  }
}

function kindOf({ key, company, reruns }: Job): string {
  return `${key} ${company} ${reruns}`;
}
