import { expect, it } from "vitest";
import { ADMIN_TOKEN } from "../support/project.ts";
import { greeter, useProject } from "./support.ts";

const playbook = (name, skill) => ({
  [`skills/${name}/skill.yaml`]: JSON.stringify({
    ...{ name, version: "1.0.0", description: "Welcomes." },
    execution: { runtime: "playbook", steps: [{ id: "first", skill, params: { name: "Ada" } }] },
  }),
});
const remotely = (project, server, args) =>
  project.run([...args, "--url", server.url], { env: { SKILLWAY_ADMIN_TOKEN: ADMIN_TOKEN } });

it("gives in a dry run what publishing then gives, here or on a server, and stores nothing", async () => {
  const breaking = greeter("1.1.0");
  breaking["skills/greet-1.1.0/skill.yaml"] = breaking["skills/greet-1.1.0/skill.yaml"].replace(
    "name: name",
    "name: who",
  );
  const files = { ...greeter("1.0.0"), ...breaking, ...playbook("a-welcome", "greet"), ...playbook("typo", "absent") };
  const project = await useProject({ files });
  const server = await project.start({ args: ["--no-publish"] });

  const here = await project.run(["publish", "--dry-run", "--json"]);
  const there = await remotely(project, server, ["publish", "--dry-run", "--json"]);
  expect((await server.request("GET", "/v1/admin/skills")).body.skills).toEqual([]);
  const real = await project.run(["publish", "--json"]);

  expect(JSON.parse(real.stdout)).toMatchObject({
    published: [{ name: "greet", version: "1.0.0" }, { name: "a-welcome" }],
    faults: [expect.stringContaining("greet 1.1.0"), expect.stringContaining("needs absent")],
  });
  expect([here.stdout, there.stdout]).toEqual([real.stdout, real.stdout]);

  const manifest = JSON.parse(files["skills/typo/skill.yaml"]);
  expect((await server.request("POST", "/v1/admin/skills", { manifest, assume: [manifest] })).body).toMatchObject({
    error: { message: expect.stringContaining("Only a dry run") },
  });
});

it("warns of a prompt skill by the settings of the server that has to run it", async () => {
  const project = await useProject({
    files: { "skills/poem/SKILL.md": "---\nname: poem\ndescription: Rhymes.\n---\nRhyme." },
  });
  const [without, withLlm] = await Promise.all([
    project.start(),
    project.start({ env: { OPENAI_BASE_URL: "http://127.0.0.1:9/v1", SKILLWAY_MODEL: "never-asked" } }),
  ]);
  const warning = expect.stringContaining("poem is a prompt skill, which needs an LLM");
  const results = await Promise.all([
    project.run(["status"]),
    remotely(project, without, ["status", "poem"]),
    remotely(project, withLlm, ["status"]),
  ]);
  expect(results.map(({ stderr }) => stderr)).toEqual([warning, warning, ""]);
});

it("suggests the skill that a command's name is nearly", async () => {
  const project = await useProject({ files: { ...greeter("1.0.0"), ...playbook("typo", "gret") } });
  expect((await project.run(["publish"])).stderr).toContain('Did you mean "greet"?');
  const input = '{"skill": "gret", "text": "hello"}';
  const commands = ["run gret", "disable gret", "publish gret", "eval gret", "route"];
  const results = await Promise.all(commands.map((command) => project.run(command.split(" "), { input })));
  const stderr = expect.stringMatching(/error: .*"gret".*Did you mean "greet"\?/);
  expect(results).toMatchObject(commands.map(() => ({ status: 1, stderr })));
});

it("loads every SKILL.md of a collection, and none whose manifest would go unread", async () => {
  const skillMd = (body) => `---\nname: review\ndescription: Reviews.\n---\n${body}`;
  const project = await useProject({
    files: {
      "skills/code/review/SKILL.md": skillMd("Read the diff."),
      "skills/code/review/reference/skill.md": "One of its files.",
      "skills/legal/review/SKILL.md": skillMd("Read the contract."),
      "skills/legal/same/SKILL.md": skillMd("Read the contract."),
      "skills/plain/skill.md": "Rhymes.",
      "skills/secret/SKILL.md": "Tells secrets.",
      "skills/secret/Skill.YML": "permissions: [secrets:read]",
    },
  });
  const { stdout, stderr } = await project.run(["publish", "--json"]);
  const { published, faults } = JSON.parse(stdout);
  expect(published.map(({ name }) => name).sort()).toEqual(["legal-review", "plain", "review"]);
  expect(faults).toEqual(["skills/secret/Skill.YML: isn't read. Rename it to skill.yaml."]);
  expect(stderr).toContain("so this one is legal-review");
});

it("says so when a file is misnamed or misencoded, and reads any line ends", async () => {
  const skillMd = (name) => `---\nname: ${name}\ndescription: Un poème.\n---\nRhyme.`;
  const project = await useProject({
    files: {
      "skills/a/skill.yml": "name: a",
      "skills/b/SKILL.md": Buffer.from(skillMd("b"), "latin1"),
      "skills/c/skill.yaml": "name: c\nversion:\u00a01.0.0\ndescription: Pasted.",
      "skills/d/SKILL.md": skillMd("d").replaceAll("\n", "\r"),
    },
  });
  expect(JSON.parse((await project.run(["publish", "--json"])).stdout)).toMatchObject({
    published: [{ name: "d" }],
    faults: [/Rename it to skill.yaml/, /Save it as UTF-8/, /skill.yaml:2: has a no-break space/].map((cause) =>
      expect.stringMatching(cause),
    ),
  });
  await project.write({ "skillway.yml": "roles: {}" });
  expect((await project.run(["status"])).stderr).toContain("Rename it to skillway.yaml");
});
