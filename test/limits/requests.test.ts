import { afterAll, beforeAll, expect, it } from "vitest";
import { API_KEY, createProject } from "../support/project.ts";
import { CAPPED, MB, nested, skillFiles } from "./support.ts";

const MAKE = `export default ({ size, depth }) => size ? "x".repeat(size - 2) : JSON.parse("[".repeat(depth) + "]".repeat(depth));`;
const files = {
  ...skillFiles("take", "input: [{ name: any }, { name: code, type: string, pattern: '^(a+)+$' }]"),
  ...skillFiles("make", "input: [{ name: size, type: integer }, { name: depth, type: integer }]", MAKE),
};

let project, server;
beforeAll(async () => {
  project = await createProject({ files, env: CAPPED });
  server = await project.start();
});
afterAll(() => project.remove());

/** The envelope's status, or the code of the error. */
async function post(path, body) {
  const response = await fetch(server.url + path, {
    method: "POST",
    headers: { authorization: `Bearer ${API_KEY}` },
    body,
  });
  const { error, status = "ok" } = await response.json();
  return error?.code ?? status;
}
const execute = (skill, params) => post("/v1/execute", `{"skill": "${skill}", "params": ${params}}`);
const say = (text) => post("/v1/turns", JSON.stringify({ conversation: "c", text }));

it.each([
  ["a body's bytes", MB, "TOO_LARGE", (n) => post("/v1/execute", '{"skill": "take"}'.padEnd(n))],
  ["a body's depth", 64, "MALFORMED", (n) => execute("take", `{"any": ${nested(n - 2)}}`)],
  ["an output's bytes", MB, "OUTPUT_TOO_LARGE", (n) => execute("make", `{"size": ${n}}`)],
  ["an output's depth", 64, "OUTPUT_TOO_LARGE", (n) => execute("make", `{"depth": ${n}}`)],
  ["a message's characters", 40_000, "TOO_LARGE", (n) => say("😀".repeat(n))],
])("takes %s up to %i, and then answers %s", async (_, limit, code, send) => {
  expect([await send(limit), await send(limit + 1)]).toEqual(["ok", code]);
});

it("answers the longest message, whatever it repeats", async () => {
  for (const unit of ["1", "1,", "1/", "a ", "a", " a=", '"', "\\", "[", "*_", "\n", "明天", "a@", "may 1 to "]) {
    for (const start of ["take a skill ", "!take any="]) expect(await say(start.padEnd(40_000, unit)), unit).toBe("ok");
  }
});

it("checks a value against a pattern that would backtrack without end", async () => {
  expect(await execute("take", JSON.stringify({ code: `${"a".repeat(500_000)}!` }))).toBe("INVALID_PARAMS");
});

it("refuses __proto__ as a key, wherever it is in a body", async () => {
  expect(await execute("take", '{"__proto__": {"any": 1}}')).toBe("MALFORMED");
  expect(await execute("take", '{"any": {"__proto__": {"admin": true}}}')).toBe("MALFORMED");
});
