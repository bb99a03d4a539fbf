import { type Clock, type LanguageModel, MINUTE, messageOf, SECOND, SkillwayError, systemClock } from "@skillway/core";
import type OpenAI from "openai";
import { type Answer, readCompletion, readStream } from "./chat/answer.ts";
import { requestFor } from "./chat/request.ts";

export interface LanguageModelOptions {
  model: string;
  apiKey?: string | undefined;
  baseURL?: string | undefined;
  /** For one whole request. A person is waiting, and the local decider can answer instead. */
  timeoutMs?: number | undefined;
  clock?: Clock | undefined;
}

/** A 429 that asks for a short pause is waited out once. Through a longer one, the server is left alone. */
const PAUSE = { short: 2 * SECOND, longest: 5 * MINUTE };

/** A model behind any OpenAI-compatible server. The SDK is loaded on the first request. */
export function createLanguageModel(options: LanguageModelOptions): LanguageModel {
  const { model, apiKey, baseURL, timeoutMs = 10 * SECOND, clock = systemClock } = options;
  let client: OpenAI | undefined;
  let pausedUntil = 0;

  async function politely(send: () => Promise<Answer>, mayRetry = true): Promise<Answer> {
    if (clock.now() < pausedUntil) throw new Error("its server has asked for a pause (429)");
    try {
      return await send();
    } catch (error) {
      const pause = pauseAskedBy(error);
      if (pause === undefined) throw error;
      if (pause > PAUSE.short || !mayRetry) {
        pausedUntil = clock.now() + Math.min(pause, PAUSE.longest);
        throw error;
      }
      await new Promise<void>((resolve) => clock.after(pause, resolve));
      return politely(send, false);
    }
  }

  return {
    id: model,
    sibling: (id) => createLanguageModel({ ...options, model: id }),
    async complete(messages, tools, streaming) {
      const { OpenAI } = await import("openai");
      // The SDK insists on a key, which a local server doesn't need.
      client ??= new OpenAI({ apiKey: apiKey || "none", baseURL: baseURL || null, maxRetries: 0, logLevel: "off" });
      const { completions } = client.chat;
      const request = requestFor(model, messages, tools);
      const streamed = { ...request, stream: true as const, stream_options: { include_usage: true } };
      // The SDK's own timeout ends when the headers arrive, and would wait for ever on a stalled body.
      const signal = AbortSignal.timeout(timeoutMs);
      try {
        return await politely(async () =>
          streaming
            ? readStream(await completions.create(streamed, { signal }), streaming)
            : readCompletion(await completions.create(request, { signal }), tools),
        );
      } catch (error) {
        const cause = signal.aborted ? `it took more than ${timeoutMs} ms` : messageOf(error);
        // A server may quote the key that it refuses (G9).
        const masked = apiKey ? cause.replaceAll(apiKey, "••••") : cause;
        throw new SkillwayError("UNAVAILABLE", `The model ${model} gave no usable answer: ${masked}`);
      }
    },
  };
}

/** In ms. `Retry-After` is in seconds, and OpenAI and Azure add a finer header. */
function pauseAskedBy(error: unknown): number | undefined {
  const { status, headers } = error as Partial<InstanceType<typeof OpenAI.APIError>>;
  if (status !== 429) return undefined;
  const stated = (name: string) => Number.parseFloat(headers?.get(name) ?? "");
  return [stated("retry-after-ms"), stated("retry-after") * SECOND].find((pause) => pause >= 0);
}
