// biome-ignore-all lint/suspicious/noTemplateCurlyInString: placeholders of skill.yaml
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startScriptedModel } from "@skillway/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { startApi } from "../../packages/runtimes/test/remote.ts";
import { API_KEY } from "../support/project.ts";
import { jsonLines, useProject } from "./support.ts";

const LONG = "1790123456789012345";

/** Imports files of `apis/`, unedited, with a loopback server as their API. */
async function imported(names, { answer = () => [200, {}], args = [], files = {}, env = {} } = {}) {
  const api = await startApi(answer);
  const secrets = "API_TASKS_TOKEN=tasks-token\nAPI_PET_SHOP_TOKEN=pets-token";
  const project = await useProject({ files: { ".env": secrets, ...files }, env });
  const importOf = (name, ...more) => {
    const file = fileURLToPath(new URL(`apis/${name}.yaml`, import.meta.url));
    return project.run(["import", "openapi", file, "--server", api.url, ...args, ...more]);
  };
  const printed = [];
  for (const name of names) printed.push(await importOf(name));
  async function chat(...lines) {
    const { stdout } = await project.run(["chat", "--json"], { input: lines.join("\n") });
    return jsonLines(stdout).map(({ reply }) => reply);
  }
  const read = (path) => readFileSync(join(project.dir, path), "utf8");
  return { api, project, printed, importOf, chat, read };
}

describe("with no LLM and no edits", () => {
  it("makes a task, an incident and a translation from chat", async () => {
    const { api, chat } = await imported(["tasks", "incidents", "translations"]);
    const replies = await chat(
      ...['create a task called "Buy milk"', "yes"],
      ...["add a new task: renew the lease", "yes", "create a task named Q3 launch", "yes"],
      ...["add a task", "Water the ferns", "due on 5 May 2031", "yes"],
      ...["clear the assignee of task 77", "yes"],
      ...['create an incident "Checkout is down", high urgency', "ann@example.com", "PWIXJZS", "yes"],
      ...[`snooze incident ${LONG} for 2 days`, "yes"],
      ...['translate "Good evening, everyone" from English into German', "yes"],
    );
    expect(api.requests.map(({ method, url, body }) => [method, url, JSON.parse(body)])).toEqual([
      ["POST", "/tasks", { data: { name: "Buy milk" } }],
      ["POST", "/tasks", { data: { name: "renew the lease" } }],
      ["POST", "/tasks", { data: { name: "Q3 launch" } }],
      ["POST", "/tasks", { data: { name: "Water the ferns", due_on: "2031-05-05" } }],
      ["PUT", "/tasks/77", { data: { assignee: null } }],
      [
        "POST",
        "/incidents",
        {
          incident: {
            ...{ type: "incident", title: "Checkout is down", urgency: "high" },
            service: { id: "PWIXJZS", type: "service_reference" },
          },
        },
      ],
      ["POST", `/incidents/${LONG}/snooze`, { duration: 172_800 }],
      ["POST", "/v2/translate", { text: ["Good evening, everyone"], source_lang: "EN", target_lang: "DE" }],
    ]);
    expect(replies[0]).toContain("- Name: Buy milk");
    expect(replies[13]).toBe("What is the service id?");
    expect(replies[14]).toMatch(/Incident title: Checkout is down.*Service id: PWIXJZS/s);
  });

  it("tells a list from an addition in a Swagger 2.0 file", async () => {
    const { api, chat } = await imported(["pets"], { args: ["--auth", "token"] });
    await chat("show available pets", "add a pet named Rex", "yes");
    expect(api.requests).toMatchObject([
      { url: "/pet/findByStatus?status=available", headers: { authorization: "Bearer pets-token" } },
      { url: "/pet", body: '{"name":"Rex"}' },
    ]);
  });

  it("shows nested rows as a table, and fetches the next page on request", async () => {
    const page = (name, next) => ({ data: [{ gid: "1", name, assignee: { name: "Ann" } }], next_page: next });
    const answer = ({ url }) => [200, url.includes("offset") ? page("Last", null) : page("First", { offset: "o2" })];
    const { api, chat } = await imported(["tasks"], { answer });
    const [first, second] = await chat("show open tasks", "next page", "more");
    expect(first).toMatch(/^\| Gid +\| Name +\| Assignee name \|.*First.*Say “more” for the next page\.$/s);
    expect(second).toMatch(/Last +\| Ann +\|$/);
    expect(api.requests.map(({ url }) => url)).toEqual(["/tasks?status=open", "/tasks?offset=o2&status=open"]);
  });
});

it("lets an LLM add a field to a pending body, and give a long integer", async () => {
  const model = await startScriptedModel([
    { call: "create-incident", args: { From: "ann@example.com", incident: { title: "Down" } } },
    { call: "create-incident", args: { incident: { service: { id: "P1" } } } },
    { text: "Done." },
    { call: "create-incident-snooze", args: `{"id":${LONG},"duration":60}` },
    { text: "Done." },
  ]);
  onTestFinished(model.close);
  const env = { OPENAI_BASE_URL: model.baseURL, SKILLWAY_MODEL: "any" };
  const files = { "skillway.yaml": "router: { llm: always }" };
  const { api, chat } = await imported(["incidents"], { env, files, args: ["--no-llm"] });
  await chat("raise an incident", "it is on the payments service", "yes", "snooze that incident", "yes");
  expect(JSON.parse(api.requests[0].body).incident).toMatchObject({ title: "Down", service: { id: "P1" } });
  expect(api.requests[1].url).toBe(`/incidents/${LONG}/snooze`);
});

describe("an import", () => {
  it("is closed but to the role that it prints, or to all with --open", async () => {
    const { project, printed, importOf, read } = await imported(["tasks"]);
    const role = /^roles:.*/ms.exec(printed[0].stdout)[0];
    expect(parse(role).roles).toEqual({ tasks: ["tasks:read", "tasks:write"] });
    await project.write({ "skillway.yaml": role.replace("roles:", "roles:\n  reader: [tasks:read]\n  other: []") });
    const statusOf = async (as, ...call) => (await project.run(["run", ...call, "--as", as])).status;
    const remove = ["delete-task", "--params", '{"task_gid":"1"}'];
    expect([await statusOf("other", "get-tasks"), await statusOf("reader", "get-tasks")]).toEqual([1, 0]);
    expect([await statusOf("reader", ...remove), await statusOf("tasks", ...remove)]).toEqual([1, 0]);

    await importOf("tasks", "--open", "--force");
    expect(parse(read("skills/tasks/delete-task/skill.yaml"))).not.toHaveProperty("permissions");
  });

  it("makes a connection of an OAuth flow, with only the scopes that are used", async () => {
    const files = { "skillway.yaml": "# Ours\nconnections:\n" };
    const { printed, importOf, read } = await imported(["pets"], { files });
    expect(printed[0].stderr).toContain("API_PET_SHOP_CLIENT_ID and API_PET_SHOP_CLIENT_SECRET");
    const settings = read("skillway.yaml");
    expect(settings).toContain("# Ours");
    expect(parse(settings).connections["pet-shop"]).toMatchObject({
      authorizeUrl: "https://login.example.com/authorize",
      tokenUrl: "https://login.example.com/token",
      scopes: ["pets:write", "pets:read"],
    });
    expect(parse(read("skills/pet-shop/add-pet/skill.yaml"))).toMatchObject({
      connections: ["pet-shop"],
      execution: { headers: { Authorization: "Bearer ${connections.pet-shop.token}" } },
    });
    expect((await importOf("pets")).stdout).not.toContain("created");
    expect(read("skillway.yaml")).toBe(settings);
  });

  it("doesn't take a connection that was set up for something else", async () => {
    const files = { "skillway.yaml": "connections: { pet-shop: { issuer: 'https://hr.example.com', clientId: hr } }" };
    const { printed } = await imported(["pets"], { files, args: ["--only", "addPet"] });
    expect(printed[0]).toMatchObject({ status: 1, stderr: expect.stringContaining("connection pet-shop already") });
  });

  it("makes a file parameter of an upload, which reaches the API", async () => {
    const { api, project, read } = await imported(["pets"], { args: ["--open"] });
    expect(parse(read("skills/pet-shop/post-pet-pet-id-photo/skill.yaml")).title).toBe("Upload a photo");
    const server = await project.start();
    const headers = { authorization: `Bearer ${API_KEY}`, "content-type": "image/png" };
    const file = await (
      await fetch(`${server.url}/v1/files?name=rex.png`, { method: "POST", headers, body: "woof" })
    ).json();
    const params = { petId: 3, caption: "Rex", file: file.id };
    await server.request("POST", "/v1/execute", { skill: "post-pet-pet-id-photo", params, caller: { id: "ann" } });
    expect(api.requests).toMatchObject([
      { url: "/pet/3/photo", body: expect.stringMatching(/Rex.*filename="rex.png".*woof/s) },
    ]);
  });

  it("marks what an LLM drafts, asks it once for a skill, and does without it when it fails", async () => {
    const words = { title: "Translate a text", examples: ["how do you say this in French"] };
    const model = await startScriptedModel([{ call: "describe_skill", args: words }, { status: 400 }]);
    onTestFinished(model.close);
    const env = { OPENAI_BASE_URL: model.baseURL, SKILLWAY_MODEL: "scribe" };
    const { printed, importOf, read } = await imported(["translations"], { env });
    const text = read("skills/translator/translate-text/skill.yaml");
    expect(text).toMatch(/^# .*model-written, by scribe.*title: Translate a text.*in French # model-written/s);
    expect(read("skills/translator/get-usage/skill.yaml")).not.toContain("model-written");
    expect(printed[0].stderr).toContain("The LLM drafts no more examples");

    const asked = model.requests.length;
    expect((await importOf("translations")).stdout.match(/unchanged/g)).toHaveLength(2);
    expect(model.requests).toHaveLength(asked);
  });
});
