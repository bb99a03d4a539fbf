import { type Embedder, SkillwayError } from "@skillway/core";
import { ModelProcess } from "./model-process.ts";

/** A sentence model in ONNX form, run outside this process, and started again if it dies. */
export class LocalEmbedder implements Embedder {
  readonly id: string;
  readonly #folder: string;
  #process: ModelProcess | undefined;

  static async open(folder: string): Promise<LocalEmbedder> {
    const process = new ModelProcess(folder);
    try {
      const { digest } = await process.embed(["Does this model work?"]);
      return new LocalEmbedder(`onnx:${digest}`, folder, process);
    } catch (error) {
      await process.stop();
      throw error;
    }
  }

  private constructor(id: string, folder: string, process: ModelProcess) {
    this.id = id;
    this.#folder = folder;
    this.#process = process;
  }

  async embed(texts: readonly string[]): Promise<Float32Array[]> {
    if (!this.#process) throw new SkillwayError("UNAVAILABLE", "The embedding model has been closed.");
    if (!this.#process.running) this.#process = new ModelProcess(this.#folder);
    const { vectors } = await this.#process.embed(texts);
    // As received, they are views that would keep the whole message in memory.
    return vectors.map((vector) => vector.slice());
  }

  async close(): Promise<void> {
    const process = this.#process;
    this.#process = undefined;
    await process?.stop();
  }
}
