import { type JsonObject, type ModelReply, randomId, type Streaming, type Tool } from "@skillway/core";
import { z } from "zod";

export interface Answer {
  reply: ModelReply;
  tokens: number;
}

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

/** Azure's first chunk and the one that gives the usage have no choices. */
const chunkSchema = z.object({
  choices: z
    .array(
      z.object({ finish_reason: z.string().nullish(), delta: z.object({ content: z.string().nullish() }).nullish() }),
    )
    .nullish(),
  usage: z.object({ total_tokens: z.number() }).nullish().catch(null),
});

export function readCompletion(body: unknown, tools: readonly Tool[]): Answer {
  const completion = completionSchema.safeParse(body).data;
  if (!completion) throw new Error("the server's answer isn't a chat completion. Check OPENAI_BASE_URL.");
  const [{ finish_reason, message }] = completion.choices;
  refuseCutOff(finish_reason);
  const { tool_calls, ...rest } = message;
  const calls = tool_calls ?? [];
  const text = spoken(typeof message.content === "string" ? message.content : "");
  if (calls.length === 0) refuseWrittenCall(text, tools);
  const echoed = calls.map((call) => ({
    ...call,
    type: "function",
    function: { ...call.function, arguments: parsable(call.function.arguments) },
  }));
  const original: JsonObject = { ...rest, ...(echoed.length > 0 && { tool_calls: echoed }) };
  const reply: ModelReply = {
    role: "assistant",
    text,
    calls: calls.map(({ id, function: call }) => ({ id, name: call.name, arguments: call.arguments })),
    original,
  };
  return { reply, tokens: completion.usage.total_tokens };
}

/** A stream is whole once it has given a reason to finish or, from a server that gives none, its closing usage. */
export async function readStream(chunks: AsyncIterable<unknown>, { onText }: Streaming): Promise<Answer> {
  let [content, tokens, whole] = ["", 0, false];
  for await (const raw of chunks) {
    const chunk = chunkSchema.safeParse(raw).data;
    if (!chunk) throw new Error("the server's stream isn't a chat completion. Check OPENAI_BASE_URL.");
    const [choice] = chunk.choices ?? [];
    refuseCutOff(choice?.finish_reason);
    tokens = chunk.usage?.total_tokens ?? tokens;
    whole ||= Boolean(choice ? choice.finish_reason : chunk.usage);
    if (!choice?.delta?.content) continue;
    content += choice.delta.content;
    onText(spoken(content));
  }
  if (!whole) throw new Error("its stream was cut off");
  return { reply: { role: "assistant", text: spoken(content), calls: [] }, tokens };
}

function refuseCutOff(reason: string | null | undefined): void {
  if (reason === "length" || reason === "content_filter") throw new Error(`it was cut off (${reason})`);
}

/** A call that the server passed on as text would otherwise be taken for "no tool fits". */
function refuseWrittenCall(text: string, tools: readonly Tool[]): void {
  const name = /"name"\s*:\s*"([^"]+)"/.exec(text)?.[1];
  if (tools.some((tool) => tool.name === name) || (tools.length > 0 && text.includes("<tool_call>"))) {
    throw new Error("it wrote a tool call as text. Check the server's chat template and its tool-call parser.");
  }
}

/** Some servers leave a model's reasoning at the head of its text. */
function spoken(content: string): string {
  return content.replace(/^\s*<think>.*?(?:<\/think>\s*|$)/s, "");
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
