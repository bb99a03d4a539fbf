import { SCRIPTED_TOKENS, startScriptedModel } from "@skillway/testkit";
import { expect, it, onTestFinished } from "vitest";
import { createLanguageModel } from "./language-model.ts";

const HELLO = [{ role: "user", text: "hello" }];
const TOOL = { name: "orders", description: "Lists orders.", parameters: { type: "object", properties: {} } };

async function modelPlaying(steps, options = {}) {
  const server = await startScriptedModel(steps);
  onTestFinished(() => server.close());
  return { requests: server.requests, model: createLanguageModel({ model: "m", baseURL: server.baseURL, ...options }) };
}

const answer = (message, finish_reason = "stop") => ({ body: { choices: [{ message, finish_reason }] } });

it("sends messages and tools under its key, and gives the call and its cost", async () => {
  const { model, requests } = await modelPlaying([{ call: "orders", args: { status: "paid" } }], { apiKey: "key" });
  const { reply, tokens } = await model.complete(HELLO, [TOOL]);
  expect(reply.calls).toEqual([{ id: "call_1", name: "orders", arguments: '{"status":"paid"}' }]);
  expect(tokens).toBe(SCRIPTED_TOKENS);
  expect(requests).toEqual([
    {
      model: "m",
      messages: [{ role: "user", content: "hello" }],
      tools: [{ type: "function", function: TOOL }],
      authorization: "Bearer key",
    },
  ]);
});

it("needs no key, and sends neither an empty tool list nor half a character", async () => {
  const { model, requests } = await modelPlaying([{ text: "Hi." }]);
  const { reply } = await model.complete([{ role: "user", text: "🧾🧾".slice(0, 3) }], []);
  expect(reply).toMatchObject({ text: "Hi.", calls: [] });
  expect(requests[0]).not.toHaveProperty("tools");
  expect(requests[0].messages[0].content).toBe("🧾");
});

it.each([
  [{ status: "paid" }, '{"status":"paid"}'],
  ["", "{}"],
  [undefined, "{}"],
])("reads a call with no id, no usage and %j for arguments", async (given, expected) => {
  const { model } = await modelPlaying([answer({ tool_calls: [{ function: { name: "orders", arguments: given } }] })]);
  const { reply, tokens } = await model.complete(HELLO, [TOOL]);
  expect(reply.calls).toEqual([{ id: expect.stringMatching(/^call_/), name: "orders", arguments: expected }]);
  expect(tokens).toBe(0);
});

it("sends a server's extra fields back, but not arguments that it couldn't parse", async () => {
  const call = { id: "a", type: "function", extra_content: { google: { thought_signature: "signed" } } };
  const message = (text) => ({
    role: "assistant",
    content: null,
    reasoning_content: "thinking",
    tool_calls: [{ ...call, function: { name: "orders", arguments: text } }],
  });
  const { model, requests } = await modelPlaying([answer(message("{oops")), { text: "" }]);
  const { reply } = await model.complete(HELLO, [TOOL]);
  expect(reply.calls[0].arguments).toBe("{oops");
  await model.complete([...HELLO, reply, { role: "tool", callId: "a", text: "Wrong." }], [TOOL]);
  expect(requests[1].messages.slice(1)).toEqual([
    message("{}"),
    { role: "tool", tool_call_id: "a", content: "Wrong." },
  ]);
});

it("keeps all of a description that is too long for some servers", async () => {
  const description = `${"Long. ".repeat(200)}Never guess.`;
  const { model, requests } = await modelPlaying([{ text: "" }]);
  await model.complete(HELLO, [{ ...TOOL, description }]);
  expect(requests[0].tools[0].function.description).toHaveLength(1024);
  expect(requests[0].tools[0].function.parameters.description).toBe(description);
});

it.each([
  [{ status: 429, message: "Slow down." }, "429 Slow down."],
  [{ status: 500 }, "500"],
  [{ fail: "drop" }, "Connection error"],
  [{ body: { choices: [] } }, "isn't a chat completion"],
  [answer({ tool_calls: [{ function: { name: "orders", arguments: "{}" } }] }, "length"), "cut off"],
])("rejects after one request, with the cause, on %j", async (step, cause) => {
  const { model, requests } = await modelPlaying([step, { text: "Too late." }]);
  const failure = { code: "UNAVAILABLE", message: expect.stringContaining(cause) };
  await expect(model.complete(HELLO, [TOOL])).rejects.toMatchObject(failure);
  expect(requests).toHaveLength(1);
});

it.each(["hang", "stall"])("gives up on a server that would %s for ever", async (fail) => {
  const { model } = await modelPlaying([{ fail }], { timeoutMs: 200 });
  await expect(model.complete(HELLO, [TOOL])).rejects.toThrow("took more than 200 ms");
});
