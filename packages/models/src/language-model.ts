import {
  AnswerLost,
  type Clock,
  type JsonObject,
  type LanguageModel,
  messageOf,
  type Price,
  parseJson,
  SECOND,
  SkillwayError,
  systemClock,
} from "@skillway/core";
import type OpenAI from "openai";
import { readCompletion } from "./chat/answer.ts";
import { blankIsAbsent } from "./chat/quirks/arguments.ts";
import { plainNames } from "./chat/quirks/names.ts";
import { pausing, toolsWithoutReasoning, wholeAnswers } from "./chat/quirks/refusals.ts";
import { noThinkingAloud, noWrittenCalls, shortDescriptions } from "./chat/quirks/text.ts";
import { bodyOf } from "./chat/request.ts";
import type { Quirk, Send } from "./chat/send.ts";
import { joinStream } from "./chat/stream.ts";

export interface LanguageModelOptions {
  model: string;
  apiKey?: string | undefined;
  baseURL?: string | undefined;
  fetch?: typeof fetch | undefined;
  /** For a request, or for a stream's next words. A person is waiting, and the local decider can answer instead. */
  timeoutMs?: number | undefined;
  /** Added to every request. */
  fields?: JsonObject | undefined;
  /** By model. */
  prices?: Record<string, Price> | undefined;
  clock?: Clock | undefined;
}

/** A model behind any OpenAI-compatible server. */
export function createLanguageModel(options: LanguageModelOptions): LanguageModel {
  const { model, apiKey, timeoutMs = 10 * SECOND, fields = {}, clock = systemClock } = options;
  // A request passes through them from the first to the last, and its answer the other way.
  const quirks: Quirk[] = [
    blankIsAbsent,
    plainNames,
    shortDescriptions,
    noWrittenCalls,
    noThinkingAloud,
    toolsWithoutReasoning,
    wholeAnswers,
    pausing(clock),
  ];
  const send = quirks.reduceRight((next, quirk) => quirk(next), connect(options));

  return {
    id: model,
    sibling: (id) => createLanguageModel({ ...options, model: id }),
    async complete(messages, tools, { onText, signal } = {}) {
      // The SDK's own timeout ends when the headers arrive, and would wait for ever on a stalled body.
      const timeout = new AbortController();
      const timer = setTimeout(() => timeout.abort(), timeoutMs);
      let heard = "";
      const listen = (text: string) => {
        if (text !== heard) timer.refresh();
        heard = text;
        onText?.(text);
      };
      try {
        return await send({ messages, tools, fields, onText: onText && listen, signal: signal ?? timeout.signal });
      } catch (error) {
        const cause = !signal && timeout.signal.aborted ? `it took more than ${timeoutMs} ms` : messageOf(error);
        // A server may quote the key that it refuses (G9: secrets stay out of logs).
        const masked = apiKey ? cause.replaceAll(apiKey, "••••") : cause;
        const message = `The model ${model} gave no usable answer: ${masked}`;
        const wasAtWork = error instanceof AnswerLost || heard !== "" || (signal ?? timeout.signal).aborted;
        throw wasAtWork ? new AnswerLost(message) : new SkillwayError("UNAVAILABLE", message);
      } finally {
        clearTimeout(timer);
      }
    },
  };
}

/** The SDK is loaded on the first request. */
function connect({ model, apiKey, baseURL, fetch, prices }: LanguageModelOptions): Send {
  let client: OpenAI | undefined;
  return async (request) => {
    const { OpenAI } = await import("openai");
    // The SDK insists on a key, which a local server doesn't need.
    client ??= new OpenAI({
      apiKey: apiKey || "none",
      baseURL: baseURL || null,
      fetch,
      maxRetries: 0,
      logLevel: "off",
    });
    const { completions } = client.chat;
    const { onText, signal } = request;
    const body = bodyOf(model, request);
    // Some servers give a call's arguments as an object, whose long integers the SDK would round.
    const whole = async (response: Response) => parseJson(await response.text());
    if (!onText)
      return readCompletion(await whole(await completions.create(body, { signal }).asResponse()), prices?.[model]);

    const answer = completions.create({ ...body, stream: true, stream_options: { include_usage: true } }, { signal });
    const response = await answer.asResponse();
    // A gateway may answer in one piece all the same.
    const isWhole = response.headers.get("content-type")?.includes("application/json");
    return readCompletion(await (isWhole ? whole(response) : joinStream(await answer, onText)), prices?.[model]);
  };
}
