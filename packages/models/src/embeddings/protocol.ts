/** What the process that runs a model is asked: to embed texts, or to score a passage. */
export type Task = { texts: readonly string[] } | { question: string; passage: string };
export type ModelRequest = { id: number } & Task;

export interface Embedded {
  /** A hash of the model's files. */
  digest: string;
  vectors: Float32Array[];
}

export interface Scored {
  score: number;
}

export type ModelResponse = { id: number } & (Embedded | Scored | { error: string });
