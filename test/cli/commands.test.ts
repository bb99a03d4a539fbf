import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ADMIN_TOKEN } from "../support/project.ts";
import { greeter, jsonLines, useProject } from "./support.ts";

const both = { ...greeter("1.0.0"), ...greeter("2.0.0") };
const ADA = '{"name": "Ada"}';
const onWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

describe("run", () => {
  it("calls an unpublished skill at the version asked for", async () => {
    const project = await useProject({ files: both });
    expect(await project.run(["run", "greet@^1", "--params", ADA])).toEqual({
      status: 0,
      stdout: "Hello Ada, from 1.0.0\n",
      stderr: "",
    });
    const { stdout } = await project.run(["run", "greet", "--params", '{"name": 7}', "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ status: "ok", version: "2.0.0", params: { name: "7" } });
  });

  it("holds only the permissions of the role given with --as", async () => {
    const files = {
      ...greeter("1.0.0", "permissions: [greet]"),
      "skillway.yaml": "roles: { host: [greet], guest: [] }",
    };
    const project = await useProject({ files });
    const as = (role) => project.run(["run", "greet", "--params", ADA, "--as", role]);
    expect(await as("host")).toMatchObject({ status: 0 });
    expect(await as("guest")).toMatchObject({ status: 1, stderr: "error: greet needs the permission greet.\n" });
    expect((await as("hots")).stderr).toContain("Its roles are host, guest.");
  });

  it("shows control characters as text (G7)", async () => {
    const project = await useProject({ files: greeter("1.0.0") });
    const { stdout } = await project.run(["run", "greet", "--params", JSON.stringify({ name: "\u001b[2J" })]);
    expect(stdout).toBe("Hello \uFFFD[2J, from 1.0.0\n");
  });
});

it.each([
  [["nonsense"], 2, "unknown command"],
  [["run", "greet", "--params", "{"], 2, "It must be JSON"],
  [["start", "--port", "http"], 2, "must be a port"],
  [["pin", "greet"], 2, "give either a range or --remove"],
  [["pin", "greet", "^1", "--platform", "irc"], 2, 'no platform "irc". Use one of'],
  [["pin", "greet", "newest"], 2, "must be a semver range"],
  [["promote", "greet", "2"], 2, "must be a version"],
  [["run", "greet@newest"], 2, "semver range"],
  [["erase", "ann"], 2, "must be an email address"],
  [["import", "data", "."], 1, "error: EISDIR"],
  [["run", "greet"], 1, "name: is required"],
  [["pin", "absent", "^1"], 1, 'No skill named "absent"'],
])("skillway %j exits with %i", async (args, status, cause) => {
  const project = await useProject({ files: greeter("1.0.0") });
  expect(await project.run(args)).toEqual({ status, stdout: "", stderr: expect.stringContaining(cause) });
});

it("reads files saved on Windows, and in other scripts, as it reads clean ones", async () => {
  const clean = {
    ".env": "GREETING=你好\n",
    "skillway.yaml": "# 角色\nroles:\n  host: [greet]\n",
    "skills/hi/skill.yaml":
      "name: hi\nversion: 1.0.0\ndescription: Привет\npermissions: [greet]\neffect: read\nreply: |\n  {{ output }}\n  🙂\nexecution: { runtime: node, entry: run.js, env: [GREETING] }\n",
    "skills/hi/run.js": "export default () =>\n  process.env.GREETING;\n",
  };
  const project = await useProject({ files: clean });
  await project.run(["publish"]);
  await project.write(Object.fromEntries(Object.entries(clean).map(([path, text]) => [path, onWindows(text)])));
  expect(await project.run(["run", "hi", "--as", "host"])).toEqual({ status: 0, stdout: "你好\n🙂\n", stderr: "" });
});

it.each([
  [{ ".env": "PORT=eighty" }, "PORT: must be a port"],
  [{ ".env": Buffer.from("\uFEFFPORT=1", "utf16le") }, "it isn't UTF-8 text"],
  [{ "skillway.yaml": "roles: {}\nmerge: { quiet: 3 }" }, "skillway.yaml:2: merge.quiet: must be a duration"],
  [{ ".env": "SLACK_SIGNING_SECRET=x" }, "SLACK_BOT_TOKEN is not set"],
])("refuses to start on wrong settings, and names the cause (%#)", async (files, cause) => {
  const project = await useProject({ files });
  expect(await project.run(["start", "--port", "0"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});

describe("route", () => {
  it("answers each line in order, and a bad line with its cause", async () => {
    const project = await useProject({ bundled: true });
    const now = "2027-03-10T09:00:00Z";
    const turns = [{ user: "show orders" }, { asked: ["start_date", "end_date"], user: "last week" }];
    const lines = [{ skill: "order-query", turns, now }, { text: "zzz\u2028qqq" }, { text: "x", timezone: "Mars" }];
    const { status, stdout } = await project.run(["route"], {
      input: onWindows(`${lines.map((line) => JSON.stringify(line)).join("\n")}\n\n`),
    });
    const [dated, declined, refused] = jsonLines(stdout);
    expect(dated).toMatchObject({
      skill: "order-query",
      params: { start_date: "2027-03-01", end_date: "2027-03-07" },
      missing: [],
    });
    expect(declined.skill).toBeNull();
    expect(declined.candidates.length).toBeGreaterThan(1);
    expect([status, refused.error.message]).toEqual([
      1,
      expect.stringContaining("timezone: must be an IANA time zone"),
    ]);
  });

  it("takes its skills from a catalogue", async () => {
    const catalogue = [
      { name: "BookRoom", description: "Books a meeting room.", examples: ["reserve a room"] },
      { name: "pay", description: "Pays an invoice.", examples: [] },
    ];
    const project = await useProject({
      files: { "all.jsonl": catalogue.map((line) => JSON.stringify(line)).join("\n"), "bad.jsonl": "\n{}" },
    });
    const route = (file) =>
      project.run(["route", "--skills", join(project.dir, file)], { input: '{"text": "reserve a room"}' });
    expect(jsonLines((await route("all.jsonl")).stdout)).toMatchObject([{ skill: "BookRoom" }]);
    expect((await route("bad.jsonl")).stderr).toContain("bad.jsonl:2: name: is required");
  });
});

describe("release commands", () => {
  it("take a version from held through canary to promoted, and back", async () => {
    const project = await useProject({ files: greeter("1.0.0") });
    const slack = async (...args) => JSON.parse((await project.run([...args, "--json"])).stdout).platforms.slack;
    await project.run(["publish"]);
    await project.write(greeter("1.1.0"));
    expect((await project.run(["publish", "--hold"])).stdout).toBe(
      "Published and held greet 1.1.0\n1 new, 1 unchanged.\n",
    );

    expect(await slack("canary", "greet", "1.1.0", "--percent", "5", "--platform", "slack")).toMatchObject({
      version: "1.0.0",
      canary: { version: "1.1.0", percent: 5 },
    });
    expect(await slack("promote", "greet")).toMatchObject({ version: "1.1.0" });
    expect(await slack("rollback", "greet", "--platform", "slack")).toMatchObject({ version: "1.0.0", pin: null });
    expect(await slack("disable", "greet")).toMatchObject({ version: null, disabled: true });
    expect((await project.run(["status"])).stdout).toMatch(/^greet +disabled/m);
  });

  it("deploy to a remote server with only its admin token", async () => {
    const server = await (await useProject()).start();
    const files = { ...both, "skillway.yaml": "pins: { api: { greet: ^1.0.0 } }" };
    const checkout = await useProject({ files, env: { SKILLWAY_ADMIN_TOKEN: ADMIN_TOKEN } });
    const deploy = async (...args) => (await checkout.run([...args, "--url", server.url])).status;

    expect(await deploy("publish")).toBe(0);
    expect(await deploy("apply", "--check")).toBe(1);
    expect(await deploy("apply")).toBe(0);
    expect(await deploy("apply", "--check")).toBe(0);
    expect((await server.say("!greet name=Ada")).reply).toBe("Hello Ada, from 1.0.0");
    const refused = await checkout.run(["status", "--url", server.url], { env: { SKILLWAY_ADMIN_TOKEN: "wrong" } });
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("SKILLWAY_ADMIN_TOKEN") });
  });
});
