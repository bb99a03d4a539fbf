import type { ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import type { JsonObject } from "@skillway/core";
import { openLoopback } from "./loopback.ts";

interface ScriptedCall {
  call: string;
  args?: JsonObject | string;
}

/** The answer to one request. */
export type ModelStep =
  /** Sent word by word to a request for a stream. */
  | { text: string }
  /** A tool call. Arguments given as a string are sent as they are, JSON or not. */
  | ScriptedCall
  | { calls: ScriptedCall[] }
  | { status: number; message?: string; headers?: Record<string, string> }
  /** A stream's chunks as they are. It ends with `[DONE]`, unless `end` says how it breaks off. */
  | { chunks: JsonObject[]; end?: "early" | "stall" | "drop" }
  /** The response's whole body, for a server's quirks. */
  | { body: JsonObject | string }
  /** `hang` never answers, `stall` stops partway through the body, and `drop` closes the connection. */
  | { fail: "hang" | "stall" | "drop" };

export interface ModelRequest {
  model: string;
  messages: ({ role: string; content: string | null } & JsonObject)[];
  tools?: { type: "function"; function: { name: string; description: string; parameters: JsonObject } }[];
  stream?: boolean;
  authorization: string | undefined;
}

export interface ScriptedModel {
  /** For `OPENAI_BASE_URL`. */
  baseURL: string;
  /** Every request so far, oldest first. */
  requests: ModelRequest[];
  /** Adds steps to the end of the script. */
  play(...steps: ModelStep[]): void;
  close(): Promise<void>;
}

/** What each scripted reply reports as its usage. */
export const SCRIPTED_TOKENS = 100;

/** An OpenAI-compatible chat server on loopback. It answers each request with the next step, and past the last with 500. */
export async function startScriptedModel(steps: readonly ModelStep[] = []): Promise<ScriptedModel> {
  const script = [...steps];
  const requests: ModelRequest[] = [];

  const { server, origin, close } = await openLoopback();
  server.on("request", (request, response) => {
    if (request.url !== "/v1/chat/completions") return perform({ status: 404, message: "No such route." }, response, 0);
    json(request).then(
      (body) => {
        requests.push({ ...(body as ModelRequest), authorization: request.headers.authorization });
        const step = script.shift() ?? { status: 500, message: "The script has run out." };
        perform(requests.at(-1)?.stream && "text" in step ? wordByWord(step.text) : step, response, requests.length);
      },
      () => perform({ status: 400, message: "The body isn't JSON." }, response, 0),
    );
  });

  return {
    baseURL: `${origin}/v1`,
    requests,
    play: (...more) => void script.push(...more),
    close,
  };
}

function perform(step: ModelStep, response: ServerResponse, turn: number): void {
  const head = (status: number, headers = {}) =>
    response.writeHead(status, { "content-type": "application/json", ...headers });
  if ("fail" in step) {
    if (step.fail === "stall") head(200).write('{"choices":');
    if (step.fail === "drop") response.destroy();
  } else if ("status" in step) {
    head(step.status, step.headers).end(JSON.stringify({ error: { message: step.message ?? "A scripted failure." } }));
  } else if ("chunks" in step) {
    const events = step.chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("");
    head(200, { "content-type": "text/event-stream" }).write(events, () => {
      if (step.end === "drop") response.destroy();
      else if (step.end !== "stall") response.end(step.end ? "" : "data: [DONE]\n\n");
    });
  } else {
    head(200).end(serialised("body" in step ? step.body : completion(step, turn)));
  }
}

function wordByWord(text: string): ModelStep {
  const words = text.split(/(?<= )/).map((content) => ({ choices: [{ delta: { content } }] }));
  const last = { choices: [{ delta: {}, finish_reason: "stop" }] };
  return { chunks: [...words, last, { choices: [], usage: { total_tokens: SCRIPTED_TOKENS } }] };
}

function completion(step: { text: string } | ScriptedCall | { calls: ScriptedCall[] }, turn: number): JsonObject {
  const usage = { total_tokens: SCRIPTED_TOKENS };
  if ("text" in step) {
    return { choices: [{ finish_reason: "stop", message: { role: "assistant", content: step.text } }], usage };
  }
  const calls = ("calls" in step ? step.calls : [step]).map(({ call, args = {} }, index) => ({
    id: index === 0 ? `call_${turn}` : `call_${turn}_${index}`,
    type: "function",
    function: { name: call, arguments: serialised(args) },
  }));
  const message = { role: "assistant", content: null, tool_calls: calls };
  return { choices: [{ finish_reason: "tool_calls", message }], usage };
}

function serialised(value: JsonObject | string): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
