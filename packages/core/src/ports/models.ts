import { SkillwayError } from "../base/errors.ts";
import { isJsonObject, type JsonObject, nestsDeeperThan } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { parseJson } from "../base/parse-json.ts";
import type { ModelMessage, ModelReply, Tool, ToolCall } from "../model/llm.ts";
import type { Usage } from "../model/usage.ts";

export interface Embedder {
  /** Names the model. Vectors are cached under it, so it changes whenever they would. */
  readonly id: string;
  /** One unit-length vector for each text, in order. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
}

/** Reads a question and a passage together, which is slower than comparing their vectors, and more exact. */
export interface Reranker {
  /** Fetches and starts the model. It tries once, however often it is called. */
  open(): Promise<void>;
  /** From about -11 to 11: how well the passage answers. Undefined if it can't read them, or isn't fetched yet. */
  score(question: string, passage: string): Promise<number | undefined>;
}

export interface Asking {
  /** Is given all the text so far, each time it grows. If it throws, the request ends. */
  onText?: ((text: string) => void) | undefined;
  /** Ends the request, in place of the model's own timeout. */
  signal?: AbortSignal | undefined;
}

export interface Completion extends Usage {
  reply: ModelReply;
}

export interface LanguageModel {
  readonly id: string;
  /** Rejects when the model is down, too slow, or cut off. */
  complete(messages: readonly ModelMessage[], tools: readonly Tool[], asking?: Asking): Promise<Completion>;
  /** Another model of the same server. */
  sibling?(id: string): LanguageModel;
}

/** Undefined unless the model wrote one JSON object. */
export function argumentsOf(call: ToolCall): JsonObject | undefined {
  const value = parseJson(call.arguments);
  return isJsonObject(value) && !nestsDeeperThan(value, LIMITS.jsonDepth) ? value : undefined;
}

/** A request that the model worked on, and so is paid for, but whose answer came too late or was cut off. */
export class AnswerLost extends SkillwayError {
  constructor(message: string) {
    super("UNAVAILABLE", message);
  }
}
