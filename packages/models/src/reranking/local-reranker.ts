import { existsSync } from "node:fs";
import { messageOf, type Reranker, SkillwayError } from "@skillway/core";
import { cachedFolder, downloadModel, type HubOptions } from "../embeddings/download.ts";
import { CONFIG, SAFETENSORS, TOKENIZER, TOKENIZER_CONFIG } from "../embeddings/model-files.ts";
import { ModelProcess } from "../embeddings/model-process.ts";

export const RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2";

/** The model knows English, so it isn't given a text with a greater share of letters from other scripts. */
const MOST_FOREIGN = 0.1;

/**
 * A cross-encoder, which costs nothing until it is first used. It has a process to itself,
 * so that nobody's message waits to be embedded while another's passages are read.
 */
export class LocalReranker implements Reranker {
  readonly #folder: string;
  readonly #closing = new AbortController();
  #opening: Promise<void> | undefined;
  #process: ModelProcess | undefined;

  constructor(private readonly options: HubOptions = {}) {
    this.#folder = cachedFolder(RERANKER, options);
  }

  open(): Promise<void> {
    this.#opening ??= this.#open().catch((cause) => {
      const message = `The reranking model ${RERANKER} is not available: ${messageOf(cause).replace(/\.$/, "")}.`;
      throw new SkillwayError("UNAVAILABLE", message, { cause });
    });
    return this.#opening;
  }

  async score(question: string, passage: string): Promise<number | undefined> {
    if (!isReadable(question) || !isReadable(passage) || !existsSync(this.#folder)) return undefined;
    await this.open();
    return this.#running().rerank(question, passage);
  }

  /** Ends a download too. */
  async close(): Promise<void> {
    this.#closing.abort(new Error("it has been closed"));
    await this.#process?.stop();
    await this.#opening?.catch(() => {});
  }

  async #open(): Promise<void> {
    if (!existsSync(this.#folder)) {
      await downloadModel(this.options, {
        kind: "reranking",
        name: RERANKER,
        small: [CONFIG, TOKENIZER, TOKENIZER_CONFIG],
        weights: [SAFETENSORS],
        signal: this.#closing.signal,
        async tryOut(folder) {
          const process = new ModelProcess(folder);
          await tryOut(process).finally(() => process.stop());
        },
      });
    }
    await tryOut(this.#running());
  }

  #running(): ModelProcess {
    this.#closing.signal.throwIfAborted();
    if (!this.#process?.running) this.#process = new ModelProcess(this.#folder);
    return this.#process;
  }
}

function tryOut(process: ModelProcess): Promise<number> {
  return process.rerank("Does this model work?", "It does.");
}

function isReadable(text: string): boolean {
  const letters = text.match(/\p{L}/gu) ?? [];
  return letters.filter((letter) => !/\p{Script=Latin}/u.test(letter)).length <= MOST_FOREIGN * letters.length;
}
