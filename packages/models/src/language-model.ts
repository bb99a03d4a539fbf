import {
  type JsonObject,
  type LanguageModel,
  type ModelMessage,
  type ModelReply,
  messageOf,
  randomId,
  SECOND,
  SkillwayError,
  type Tool,
} from "@skillway/core";
import type OpenAI from "openai";
import { z } from "zod";

export interface LanguageModelOptions {
  model: string;
  apiKey?: string | undefined;
  baseURL?: string | undefined;
  /** For one whole request. A person is waiting, and the local decider can answer instead. */
  timeoutMs?: number | undefined;
}

/** Azure refuses a longer one. */
const TOOL_DESCRIPTION_CHARACTERS = 1024;

/** Keeps unknown fields, such as DeepSeek's reasoning and Gemini's signatures, which must be sent back. */
const open = <Shape extends z.ZodRawShape>(shape: Shape) => z.object(shape).catchall(z.json());

/** Some servers give no id, and some give the arguments as an object or not at all. */
const callSchema = open({
  id: z.preprocess((id) => id || `call_${randomId()}`, z.string()),
  function: open({
    name: z.string(),
    arguments: z.preprocess((value) => (typeof value === "string" && value.trim()) || asJson(value), z.string()),
  }),
});

const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: open({ content: z.json().default(null), tool_calls: z.array(callSchema).nullable().default(null) }),
});

const completionSchema = z.object({
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z.object({ total_tokens: z.number() }).catch({ total_tokens: 0 }),
});

/** A model behind any OpenAI-compatible server. The SDK is loaded on the first request. */
export function createLanguageModel(options: LanguageModelOptions): LanguageModel {
  const { model, apiKey, baseURL, timeoutMs = 10 * SECOND } = options;
  let client: OpenAI | undefined;

  return {
    id: model,
    async complete(messages, tools) {
      const { OpenAI } = await import("openai");
      // The SDK insists on a key, which a local server doesn't need.
      client ??= new OpenAI({ apiKey: apiKey || "none", baseURL: baseURL || null, maxRetries: 0, logLevel: "off" });
      const request = {
        model,
        messages: messages.map(toMessage),
        ...(tools.length > 0 && { tools: tools.map(toTool) }),
      };
      // The SDK's own timeout ends when the headers arrive, and would wait for ever on a stalled body.
      const signal = AbortSignal.timeout(timeoutMs);
      try {
        return readCompletion(await client.chat.completions.create(request, { signal }));
      } catch (error) {
        const cause = signal.aborted ? `it took more than ${timeoutMs} ms` : messageOf(error);
        throw new SkillwayError("UNAVAILABLE", `The model ${model} gave no usable answer: ${cause}`, { cause: error });
      }
    },
  };
}

function readCompletion(body: unknown): { reply: ModelReply; tokens: number } {
  const completion = completionSchema.safeParse(body).data;
  if (!completion) throw new Error("the server's answer isn't a chat completion. Check OPENAI_BASE_URL.");
  const [{ finish_reason, message }] = completion.choices;
  if (finish_reason === "length" || finish_reason === "content_filter") {
    throw new Error(`it was cut off (${finish_reason})`);
  }
  const { tool_calls, ...rest } = message;
  const calls = tool_calls ?? [];
  const echoed = calls.map((call) => ({
    ...call,
    type: "function",
    function: { ...call.function, arguments: parsable(call.function.arguments) },
  }));
  const original: JsonObject = { ...rest, ...(echoed.length > 0 && { tool_calls: echoed }) };
  const reply: ModelReply = {
    role: "assistant",
    text: typeof message.content === "string" ? message.content : "",
    calls: calls.map(({ id, function: call }) => ({ id, name: call.name, arguments: call.arguments })),
    original,
  };
  return { reply, tokens: completion.usage.total_tokens };
}

function toMessage(message: ModelMessage): OpenAI.ChatCompletionMessageParam {
  const content = wellFormed(message.text);
  if (message.role === "tool") return { role: "tool", tool_call_id: message.callId, content };
  if (message.role !== "assistant") return { role: message.role, content };
  if (message.original) return { ...message.original, role: "assistant" };
  const calls = message.calls.map(({ id, ...call }) => ({ id, type: "function" as const, function: call }));
  return { role: "assistant", content, ...(calls.length > 0 && { tool_calls: calls }) };
}

/** A description that is too long moves into the schema, where the model still reads all of it. */
function toTool({ name, description, parameters }: Tool): OpenAI.ChatCompletionTool {
  const fits = description.length <= TOOL_DESCRIPTION_CHARACTERS;
  return {
    type: "function",
    function: {
      name,
      description: wellFormed(description.slice(0, TOOL_DESCRIPTION_CHARACTERS)),
      parameters: fits ? parameters : { ...parameters, description: wellFormed(description) },
    },
  };
}

function asJson(value: unknown): string {
  return JSON.stringify(typeof value === "string" ? {} : (value ?? {}));
}

/** Servers that render a chat template parse earlier calls, and fail on arguments that aren't JSON. */
function parsable(text: string): string {
  try {
    JSON.parse(text);
    return text;
  } catch {
    return "{}";
  }
}

/** Cutting text can leave half a character, which servers refuse. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "");
}
