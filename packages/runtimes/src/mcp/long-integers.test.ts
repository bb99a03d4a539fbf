import { TestClock } from "@skillway/core";
import { expect, it } from "vitest";
import { invokerOf, skillWith, startApi } from "../../test/remote.ts";
import { createMcpRuntime } from "./mcp-runtime.ts";

const LONG = "1790123456789012345";
const input = [
  { name: "id", anyOf: [{ type: "integer" }, { type: "null" }] },
  { name: "code", type: "string" },
];

/** Answers as text, so that it rounds nothing itself. A call gets its own request back, and a long integer. */
function answerTo(line) {
  const { id, method, params } = JSON.parse(line);
  const result =
    method === "initialize"
      ? JSON.stringify({ ...params, serverInfo: params.clientInfo })
      : `{"content":[],"structuredContent":{"heard":${JSON.stringify(line)},"id":1790123456789012346}}`;
  return id === undefined ? "" : `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${result}}`;
}

async function atUrl(type, frame) {
  const api = await startApi(({ method, body }) => {
    const answer = method === "POST" && answerTo(body);
    return answer ? [200, frame(answer), { "content-type": type }] : [method === "POST" ? 202 : 405];
  });
  return { url: api.url };
}

const PROGRAM = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => console.log((${answerTo})(line)))`;

it.each([
  ["stdio", () => ({ command: process.execPath, args: ["-e", PROGRAM.split("${").join("$${")] })],
  ["JSON", () => atUrl("application/json", (json) => json)],
  [
    "events",
    () => atUrl("text/event-stream", (json) => `event: message\r\ndata: ${json.replace(",", ",\ndata: ")}\r\n\r\n`),
  ],
])("keeps long integers exact in both directions over %s", async (_, serve) => {
  const invoke = invokerOf(createMcpRuntime({ cwd: ".", clock: new TestClock(), env: {} }));
  const { value } = await invoke(skillWith({ runtime: "mcp", ...(await serve()) }, { input }), {
    id: LONG,
    code: LONG,
  });
  expect(value).toEqual({
    heard: expect.stringContaining(`{"id":${LONG},"code":"${LONG}"}`),
    id: "1790123456789012346",
  });
});
