// biome-ignore-all lint/suspicious/noTemplateCurlyInString: placeholders of skill.yaml
import { LIMITS } from "@skillway/core";
import { expect, it } from "vitest";
import { invokerOf, skillWith, startApi } from "../../test/remote.ts";
import { createHttpRuntime } from "./http-runtime.ts";

const scan = { id: "file_0123456789abcdef", name: 'a"雪.pdf', type: "application/pdf", size: 4 };
const input = [{ name: "scan", "x-file": true }, { name: "pages", "x-file": true, type: "array" }, { name: "note" }];

async function call(execution, params, answer) {
  const api = await startApi(answer);
  const attached = [];
  const services = {
    readFile: async () => Buffer.from("%PDF"),
    attach: async (upload) => attached.push(upload) && { ...scan, name: upload.name },
  };
  const skill = skillWith({ runtime: "http", method: "POST", url: api.url, ...execution }, { input });
  const outcome = await invokerOf(createHttpRuntime({ env: {} }))(skill, params, { services });
  return { outcome, request: api.requests[0], attached };
}

it("sends files and fields as a multipart form", async () => {
  const body = { scan: "${params.scan}", page: "${params.pages}", note: "${params.note}", meta: { a: 1 } };
  const { request } = await call({ encoding: "multipart", body }, { scan, pages: [scan, scan] });
  const form = await new Response(request.body, {
    headers: { "content-type": request.headers["content-type"] },
  }).formData();
  expect([...form.keys()]).toEqual(["scan", "page", "page", "meta"]);
  expect(form.get("scan")).toMatchObject({ name: scan.name, type: scan.type });
  expect([await form.get("scan").text(), form.get("meta")]).toEqual(["%PDF", '{"a":1}']);
});

it("sends a file as the whole body, and refuses one within JSON", async () => {
  const { request } = await call({ body: "${params.scan}" }, { scan });
  expect(request).toMatchObject({ body: "%PDF", headers: { "content-type": "application/pdf" } });
  await expect(call({ body: { scan: "${params.scan}" } })).rejects.toThrow("needs encoding: multipart");
});

it.each([
  [{ "content-type": "image/png" }, "test.png"],
  [{ "content-type": "image/svg+xml" }, "test.svg"],
  [{ "content-type": "application/pdf", "content-disposition": `inline; filename="a b.pdf"` }, "a b.pdf"],
  [
    { "content-type": "text/csv", "content-disposition": "attachment; filename=a.csv; filename*=UTF-8''%E9%9B%AA.csv" },
    "雪.csv",
  ],
])("takes an answer with %j as a file", async (headers, name) => {
  const { outcome, attached } = await call({}, {}, () => [200, "bytes", headers]);
  expect(outcome).toMatchObject({ kind: "returned", value: { name } });
  expect(attached).toEqual([{ name, type: headers["content-type"], body: Buffer.from("bytes") }]);
});

it("hangs up on a file over the limit", async () => {
  const { outcome } = await call({}, {}, () => [
    200,
    "x".repeat(LIMITS.fileBytes + 1),
    { "content-type": "image/png" },
  ]);
  expect(outcome).toMatchObject({ kind: "faulted", code: "OUTPUT_TOO_LARGE" });
});
