import { expect, test } from "vitest";
import { useProject } from "./support.ts";

function skill(name: string, description: string, examples: string[], more = {}) {
  const execution = { runtime: "node", entry: "run.js" };
  const manifest = { name, version: "1.0.0", description, examples, effect: "read", execution, ...more };
  const folder = `skills/${name}-${manifest.version}`;
  return { [`${folder}/skill.yaml`]: JSON.stringify(manifest), [`${folder}/run.js`]: "export default () => ({});" };
}

const LEAVE = ["how many days off do I have?", "my holiday balance", "remaining leave"];
const ROOMS = ["book a meeting room", "reserve the boardroom", "I need a room at noon"];

test("passes skills that are distinct and well described, and doesn't set a skill against its own versions", async () => {
  const files = {
    ...skill("leave", "Tells how many days of leave remain.", LEAVE),
    ...skill("leave", "Tells how many days of leave remain.", LEAVE, { version: "1.1.0" }),
    ...skill("room", "预订会议室", ROOMS, {
      input: [
        { name: "who", type: "string", "x-caller": "email" },
        { name: "agenda", "x-file": true, description: "What the meeting is about." },
        { name: "slides", "x-file": true, type: "array", description: "What is shown." },
      ],
    }),
  };
  const { status, stdout } = await (await useProject({ files })).run(["lint", "--strict"]);
  expect([status, stdout]).toEqual([0, "Skills: 2. Errors: 0. Warnings: 0.\n"]);
});

test("flags each fault of wording, and fails on them only when strict", async () => {
  const input = [
    { name: "action", type: "string", description: "What to do." },
    { name: "options", type: "object", description: "Anything." },
    { name: "lines", type: "array", description: "Items.", items: { properties: { sku: { type: "string" } } } },
  ];
  const files = {
    ...skill("policies", "Handles various things.", LEAVE),
    ...skill("policy", "Books a meeting room. ".repeat(20), ROOMS),
    ...skill("crm", "Changes records of customers.", ["update Acme", "Update Acme!"], { input }),
  };
  const project = await useProject({ files });
  const { status, stdout } = await project.run(["lint", "--json"]);
  expect(status).toBe(0);
  expect(
    JSON.parse(stdout)
      .warnings.map(({ rule, skills, message }) => `${rule} ${skills} ${message.split(" ")[0]}`)
      .sort(),
  ).toEqual([
    "catch-all-input crm action",
    "catch-all-input crm options",
    "few-examples crm It",
    "long-description policy The",
    "similar-names policy,policies Its",
    "undescribed-parameter crm lines.sku",
    'vague-description policies "Handles',
  ]);
  expect((await project.run(["lint", "--strict"])).status).toBe(1);
});

test.each([
  ["words", "none", "How many days off do I still have"],
  ["meaning", "", "what's the number of days off I have?"],
])("shows the examples that collide by their %s", async (_, embeddings, example) => {
  const files = {
    ...skill("leave", "Tells how many days of leave remain.", LEAVE),
    ...skill("room", "Books a meeting room.", [...ROOMS, example]),
  };
  const { stdout } = await (await useProject({ files, env: { SKILLWAY_EMBEDDINGS: embeddings } })).run(["lint"]);
  expect(stdout).toContain(`[confusable]\n  leave: "${LEAVE[0]}"  ↔  room: "${example}"\nSkills: 2`);
});

test("fails on a manifest or a file of cases that doesn't load", async () => {
  const files = {
    ...skill("leave", "Tells how many days of leave remain.", LEAVE),
    "skills/leave-1.0.0/evals.yaml": "user: hello",
    "skills/broken/skill.yaml": "name: broken",
  };
  const { status, stderr } = await (await useProject({ files })).run(["lint"]);
  expect(status).toBe(1);
  expect(stderr).toContain("skills/broken/skill.yaml:1: version: is required");
  expect(stderr).toContain("skills/leave-1.0.0/evals.yaml:1: must be a list of cases");
});
