import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startScriptedModel } from "@skillway/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { FILESYSTEM, startEverything } from "../../packages/runtimes/test/mcp-servers.ts";
import { startApi } from "../../packages/runtimes/test/remote.ts";
import { jsonLines, useProject } from "./support.ts";

const LIBRARY = readFileSync(new URL("import-library.yaml", import.meta.url), "utf8");

async function chat(project, ...lines) {
  const { stdout } = await project.run(["chat", "--json"], { input: lines.join("\n") });
  return jsonLines(stdout).map(({ reply }) => reply);
}

describe("import openapi", () => {
  it("turns a file into skills that work in chat", async () => {
    const api = await startApi(({ url }) =>
      url.endsWith("/9") ? [404, { detail: "No such book" }] : [200, { title: "Kim" }],
    );
    const files = { "api.yaml": `\uFEFF${LIBRARY.replaceAll("\n", "\r\n")}`, ".env": "API_LIBRARY_KEY=a-key" };
    const project = await useProject({ files });
    const imported = await project.run([
      "import",
      "openapi",
      join(project.dir, "api.yaml"),
      "--server",
      `${api.url}/v1`,
    ]);
    expect(imported).toMatchObject({ status: 0, stdout: expect.stringContaining("upload-cover") });

    const lines = ["list the poetry books", "show book 7", "show book 9", "add a new book", "Kim", "yes"];
    const [, shown, absent] = await chat(project, ...lines);
    expect(shown).toContain("Kim");
    expect(absent).toContain("No such book");
    expect(api.requests).toMatchObject([
      { method: "GET", url: "/v1/books?genre=poetry", headers: { "x-api-key": "a-key" } },
      { url: "/v1/books/7" },
      { url: "/v1/books/9" },
      { method: "POST", url: "/v1/books", body: '{"title":"Kim"}' },
    ]);
  });

  it("replaces an edited manifest only with --force", async () => {
    const project = await useProject({ files: { "api.yaml": LIBRARY } });
    const args = ["import", "openapi", join(project.dir, "api.yaml"), "--only", "listBooks", "--json"];
    const report = async (...more) => JSON.parse((await project.run([...args, ...more])).stdout);
    const { skills, unset } = await report();
    expect(unset).toEqual(["API_LIBRARY_URL", "API_LIBRARY_KEY"]);
    expect((await project.run(["chat"], { input: "!help" })).stderr).toContain("API_LIBRARY_KEY isn't set");
    await project.write({ [skills[0].file]: "edited" });
    expect(await report()).toMatchObject({ skills: [], skipped: [{ cause: expect.stringContaining("--force") }] });
    expect(await report("--force")).toMatchObject({ skills: [{ name: "list-books", state: "replaced" }] });
  });
});

describe("import mcp", () => {
  it("makes skills of a program's tools", async () => {
    const project = await useProject({ files: { "notes/a.txt": "Buy milk" } });
    const { stdout } = await project.run(["import", "mcp", process.execPath, FILESYSTEM, "notes", "--json"]);
    const effects = Object.fromEntries(JSON.parse(stdout).skills.map(({ name, effect }) => [name, effect]));
    expect(effects).toMatchObject({ "read-text-file": "read", "write-file": "idempotent", "move-file": "write" });
    expect(await chat(project, "!read-text-file path=a.txt")).toEqual([expect.stringContaining("Buy milk")]);
  });

  it("makes skills of the tools at a URL, and keeps secrets out of them", async () => {
    const [project, { url }] = await Promise.all([useProject(), startEverything()]);
    const withSecret = await project.run(["import", "mcp", url, "--header", "Authorization: Bearer abc"]);
    expect(withSecret).toMatchObject({ status: 1, stderr: expect.stringContaining("Keep it in .env") });
    await project.run(["import", "mcp", url, "--only", "get-sum"]);
    expect(await chat(project, "!get-sum a=2 b=3")).toEqual([expect.stringContaining("The sum of 2 and 3 is 5")]);
  });
});

it("runs a plain SKILL.md with an LLM, and says in status when there is none", async () => {
  const model = await startScriptedModel([{ text: "The text" }]);
  onTestFinished(model.close);
  const files = { "skills/tidy/SKILL.md": "---\nname: tidy\ndescription: Tidies a text.\n---\nMend the spelling." };
  const project = await useProject({ files });
  await project.run(["publish"]);
  expect((await project.run(["status"])).stderr).toContain("tidy is a prompt skill, which needs an LLM");

  const env = { OPENAI_BASE_URL: model.baseURL, SKILLWAY_MODEL: "any" };
  expect((await project.run(["status"], { env })).stderr).toBe("");
  const { stdout } = await project.run(["run", "tidy", "--params", '{"request": "Teh text"}'], { env });
  expect(stdout).toBe("The text\n");
});
