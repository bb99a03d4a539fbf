import { LRUCache } from "lru-cache";
import { messageOf } from "../base/errors.ts";
import type { Logger } from "../ports/logger.ts";
import type { Reranker } from "../ports/models.ts";

/** Asks the reranker for every library. While it fails, which is logged once, search goes on without it. */
export class Relevance {
  /** A question in chat is searched for twice: to route it, and to answer it. */
  readonly #recent = new LRUCache<string, number>({ maxSize: 1_000_000, sizeCalculation: (_, key) => key.length });
  #failing = false;
  #isClosed = false;

  constructor(
    private readonly reranker: Reranker | undefined,
    private readonly logger: Logger,
  ) {}

  async prepare(): Promise<void> {
    await this.reranker?.open().catch((error) => this.#report(error));
  }

  async of(question: string, passage: string): Promise<number | undefined> {
    const key = JSON.stringify([question, passage]);
    try {
      const score = this.#recent.get(key) ?? (await this.reranker?.score(question, passage));
      if (score === undefined) return undefined;
      this.#recent.set(key, score);
      this.#failing = false;
      return score;
    } catch (error) {
      this.#report(error);
      return undefined;
    }
  }

  close(): void {
    this.#isClosed = true;
  }

  #report(error: unknown): void {
    if (!this.#failing && !this.#isClosed)
      this.logger.warn({ cause: messageOf(error) }, "Reranking failed. Searching documents without it.");
    this.#failing = true;
  }
}
