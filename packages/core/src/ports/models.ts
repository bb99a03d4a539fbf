import type { JsonObject } from "../json.ts";

export interface Embedder {
  /** Names the model. Vectors are cached under it, so it changes whenever they would. */
  readonly id: string;
  /** One unit-length vector for each text, in order. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
}

export interface Tool {
  name: string;
  description: string;
  parameters: JsonObject;
}

export interface ToolCall {
  id: string;
  name: string;
  /** As the model wrote it, which may not be JSON. */
  arguments: string;
}

export interface ModelReply {
  role: "assistant";
  text: string;
  calls: ToolCall[];
  /** The server's own form of this message. Some servers demand their extra fields back unchanged. */
  original?: JsonObject;
}

export type ModelMessage =
  { role: "system" | "user"; text: string } | ModelReply | { role: "tool"; callId: string; text: string };

export interface LanguageModel {
  readonly id: string;
  /** Rejects when the model is down, too slow, or cut off. */
  complete(messages: readonly ModelMessage[], tools: readonly Tool[]): Promise<{ reply: ModelReply; tokens: number }>;
}
