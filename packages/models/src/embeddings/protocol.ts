/** What the process that runs the model is asked. */
export interface EmbedRequest {
  id: number;
  texts: readonly string[];
}

export interface Embedded {
  /** A hash of the model's files. */
  digest: string;
  vectors: Float32Array[];
}

export type EmbedResponse = { id: number } & (Embedded | { error: string });
