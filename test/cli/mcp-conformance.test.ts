import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, request as send } from "node:http";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { API_KEY, root } from "../support/project.ts";
import { useProject } from "./support.ts";

const SUITE = join(root, "node_modules/@modelcontextprotocol/conformance/dist/index.js");

/** docs/existing-services.md sums these up, and what the others ask for. */
const MET = [
  ...["server-initialize", "ping", "tools-list", "json-schema-2020-12", "dns-rebinding-protection"],
  ...["simple-text", "image", "audio", "embedded-resource", "mixed-content", "error"].map(
    (name) => `tools-call-${name}`,
  ),
];

const attach = (name, type) => `await ctx.attach({ name: "${name}", type: "${type}", data: "abc" });`;
const [IMAGE, NOTE] = [attach("a.png", "image/png"), attach("a.txt", "text/plain")];

/** The tools that the scenarios call. */
const HANDLERS = {
  test_simple_text: "",
  test_image_content: IMAGE,
  test_audio_content: attach("a.wav", "audio/wav"),
  test_embedded_resource: NOTE,
  test_multiple_content_types: IMAGE + NOTE,
  test_error_handling: "throw new Error();",
  json_schema_2020_12_tool: "",
};

const input = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  type: "object",
  $defs: { address: { type: "object", properties: { city: { type: "string" } } } },
  properties: { address: { $ref: "#/$defs/address" } },
  additionalProperties: false,
};

function skill([name, code]) {
  const execution = { runtime: "node", entry: "run.js" };
  const manifest = { name, version: "1.0.0", description: name, effect: "read", input, execution };
  return [
    [`skills/${name}/skill.yaml`, JSON.stringify(manifest)],
    [`skills/${name}/run.js`, `export default async (_, ctx) => { ${code} return "Done."; };`],
  ];
}

/** The suite can't send a key, so this adds it, and passes all else on as it is. */
async function withKey(url) {
  const relay = createServer((request, response) => {
    const headers = { ...request.headers, authorization: `Bearer ${API_KEY}` };
    const relayed = send(url, { method: request.method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(relayed.on("error", () => response.destroy()));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => relay.close().closeAllConnections());
  return `http://127.0.0.1:${relay.address().port}/mcp`;
}

it("meets the documented scenarios of MCP's conformance suite at /mcp, and no others", async ({ skip }) => {
  skip(Number.parseInt(process.versions.node, 10) < 22, "The conformance suite needs Node 22.");
  const files = Object.fromEntries(Object.entries(HANDLERS).flatMap(skill));
  const project = await useProject({ files: { ...files, "skillway.yaml": "limits: { requestsPerSecond: 1000 }" } });
  const url = await withKey(`${(await project.start()).url}/mcp`);
  const results = join(project.dir, "results");
  // It exits with 1, since some scenarios aren't met.
  await once(execFile(process.execPath, [SUITE, "server", "--url", url, "--suite", "all", "-o", results]), "close");

  const met = [];
  for (const folder of await readdir(results)) {
    const statuses = JSON.parse(await readFile(join(results, folder, "checks.json"), "utf8")).map(
      ({ status }) => status,
    );
    if (statuses.includes("SUCCESS") && !statuses.includes("FAILURE"))
      met.push(/^server-(.*)-\d{4}-\d\d-\d\dT/.exec(folder)[1]);
  }
  expect(met.sort()).toEqual(MET.toSorted());
});
