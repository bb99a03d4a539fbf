import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { nodeSkill, pythonSkill, startRuntime } from "../../test/fixtures.ts";

const BYTES = randomBytes(3_000_000);
const scan = { id: "file_0123456789abcdef", name: "雪: 1.pdf", type: "application/pdf", size: BYTES.length };
const input = [{ name: "scans", "x-file": true, type: "array" }];

it.each([
  [
    "Node",
    nodeSkill,
    `import { readFileSync } from "node:fs";
     export default async ({ scans: [scan] }, ctx) => {
       await ctx.attach({ name: "copy.pdf", type: scan.type, data: readFileSync(scan.path) });
       const refusal = await ctx.attach({ name: "big", data: new Uint8Array(21 * 2 ** 20) }).catch(({ code }) => code);
       return { scan, refusal, note: await ctx.attach({ name: "note.txt", data: "é" }) };
     };`,
  ],
  ...["", "await "].map((wait) => [
    wait ? "async Python" : "Python",
    pythonSkill,
    `${wait && "async "}def run(params, ctx):
    scan = params["scans"][0]
    ${wait}ctx.attach({"name": "copy.pdf", "type": scan["type"], "data": open(scan["path"], "rb").read()})
    try:
        ${wait}ctx.attach(name="big", data=bytes(21 * 2**20))
    except Exception as error:
        refusal = error.code
    return {"scan": scan, "refusal": refusal, "note": ${wait}ctx.attach(name="note.txt", data="é")}
`,
  ]),
])("a %s handler reads a file at its path, and attaches bytes and text", async (_, skillOf, code) => {
  const attached = [];
  const services = {
    readFile: async () => BYTES,
    attach: async (upload) => attached.push(upload) && { name: upload.name },
  };
  const { value, message } = await startRuntime().invoke(skillOf(code, { input }), { scans: [scan] }, { services });
  expect(message).toBeUndefined();
  expect(value).toMatchObject({ scan, refusal: "TOO_LARGE", note: { name: "note.txt" } });
  expect(attached.map(({ name, type }) => [name, type])).toEqual([
    ["copy.pdf", scan.type],
    ["note.txt", undefined],
  ]);
  expect([attached[0].body.equals(BYTES), attached[1].body.toString()]).toEqual([true, "é"]);
  await expect.poll(() => existsSync(value.scan.path)).toBe(false);
});
