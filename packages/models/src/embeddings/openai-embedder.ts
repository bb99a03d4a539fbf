import { type Embedder, SECOND } from "@skillway/core";
import { z } from "zod";
import { unitLength } from "./unit-length.ts";

/** Together they keep a request under OpenAI's 8,192 tokens a text and 300,000 in all, in any script. */
const MAX_CHARACTERS = 2000;
const MAX_TEXTS = 32;
/** Further requests wait here, where no timeout runs, and not at a server that is saturated. */
const MAX_REQUESTS = 8;

const answerSchema = z.object({
  data: z.array(z.object({ index: z.number().default(0), embedding: z.array(z.number()).min(1) })),
});

export interface OpenAiSettings {
  apiKey?: string | undefined;
  baseURL?: string | undefined;
  fetch?: typeof fetch | undefined;
}

/** Makes no request until it is used, so a server that is down at start is picked up when it returns. */
export async function openAiEmbedder(
  model: string,
  { apiKey, baseURL, fetch }: OpenAiSettings = {},
): Promise<Embedder & { close(): Promise<void> }> {
  if (!model) throw new Error("it names no model, as openai:text-embedding-3-small does");
  if (!apiKey && !baseURL) throw new Error("it needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own");
  const { default: OpenAI } = await import("openai");
  // The SDK insists on a key, which a local server doesn't need.
  const client = new OpenAI({
    apiKey: apiKey || "none",
    baseURL: baseURL || null,
    fetch,
    timeout: 10 * SECOND,
    maxRetries: 1,
  });

  async function request(texts: readonly string[]): Promise<Float32Array[]> {
    // An empty text is refused, and so is the half of a character that cutting may leave.
    const input = texts.map((text) => text.slice(0, MAX_CHARACTERS).replace(/\p{Surrogate}/gu, "") || " ");
    // By default the SDK asks for base64, and silently misreads a server that sends floats all the same.
    const answer = answerSchema.safeParse(await client.embeddings.create({ model, input, encoding_format: "float" }));
    if (answer.data?.data.length !== texts.length) {
      throw new Error(`The server did not answer with a vector of ${model} for each of ${texts.length} texts.`);
    }
    return answer.data.data
      .sort((a, b) => a.index - b.index)
      .map(({ embedding }) => unitLength(Float32Array.from(embedding)));
  }

  let running = 0;
  const waiting: { go(): void; giveUp(error: unknown): void }[] = [];

  async function requestInTurn(texts: readonly string[]): Promise<Float32Array[]> {
    if (running < MAX_REQUESTS) running++;
    else await new Promise<void>((go, giveUp) => waiting.push({ go, giveUp }));
    try {
      return await request(texts);
    } catch (error) {
      // A server that hangs would otherwise cost each group of eight a timeout of its own.
      if (error instanceof OpenAI.APIConnectionError) for (const each of waiting.splice(0)) each.giveUp(error);
      throw error;
    } finally {
      const next = waiting.shift();
      if (next) next.go();
      else running--;
    }
  }

  return {
    id: `openai:${client.baseURL}:${model}`,
    async embed(texts) {
      const vectors = [];
      for (let start = 0; start < texts.length; start += MAX_TEXTS) {
        vectors.push(...(await requestInTurn(texts.slice(start, start + MAX_TEXTS))));
      }
      return vectors;
    },
    async close() {},
  };
}
