import { rm } from "node:fs/promises";
import { join } from "node:path";
import { startSlackEmulator } from "@skillway/testkit";
import { expect, it, onTestFinished } from "vitest";
import { useProject } from "../cli/support.ts";
import { asPdf, asWord } from "./documents.ts";

const leave = (days: number) =>
  asPdf(
    `# Leave\n\n## Notice\n\nAsk three weeks ahead.\n\n---\n\n## Entitlement\n\nStaff get ${days} days of annual leave.`,
  );

it("answers in Slack from PDF and Word files after one command and one publish, and rolls back", async () => {
  const slack = await startSlackEmulator();
  onTestFinished(() => slack.close());
  const policies = await useProject({
    files: {
      "leave.pdf": await leave(26),
      "office.docx": await asWord("# The office\n\n## Animals\n\nDogs are welcome on Fridays."),
      "scan.pdf": await asPdf(""),
    },
  });
  const project = await useProject({ env: { ...slack.env, SKILLWAY_EMBEDDINGS: "" } });
  const ada = slack.addPerson({ name: "Ada" });
  async function ask(text: string, answer: RegExp) {
    const before = slack.messages.length;
    await slack.say(ada, text);
    await expect.poll(() => slack.messages[before]?.text).toMatch(answer);
  }

  await project.run(["new", "handbook", "--documents", policies.dir]);
  const published = await project.run(["publish"]);
  expect(published).toMatchObject({ status: 0, stdout: expect.stringContaining("Published handbook 1.0.0") });
  expect(published.stderr).toContain("scan.pdf was left out: it has no text");
  await slack.connect((await project.start({ args: ["--no-publish"] })).url);
  await ask("how much leave do employees get each year?", /26 days.*leave\.pdf › Entitlement, page 2/s);
  await ask("can I bring my dog to work?", /Fridays.*office\.docx › Animals/s);

  await project.write({
    "skills/handbook/documents/leave.pdf": await leave(30),
    "skills/handbook/skill.yaml":
      "{ name: handbook, version: 1.1.0, description: The handbook, execution: { runtime: knowledge, folder: documents } }",
    "skills/handbook/evals.yaml":
      "- { user: how much leave do employees get each year?, calls: handbook, replyHas: 26 days }",
  });
  expect((await project.run(["publish"])).stderr).toContain("handbook 1.1.0 breaks 1 golden case");
  await project.run(["publish", "--force"]);
  await rm(join(project.dir, "skills"), { recursive: true });
  await ask("how much leave do employees get each year?", /30 days/);

  expect(await project.run(["rollback", "handbook"])).toMatchObject({ status: 0 });
  await ask("how much leave do employees get each year?", /26 days.*page 2/s);
  expect(slack.violations).toEqual([]);
});

it("follows an edit to a document under dev", async () => {
  const project = await useProject();
  await project.run(["new", "handbook", "--template", "knowledge"]);
  const server = await project.start({ command: "dev" });
  for (const day of ["Fridays", "Mondays"]) {
    await project.write({ "skills/handbook/documents/office.md": `Dogs are welcome on ${day}.` });
    await expect.poll(async () => (await server.say("are dogs welcome?")).reply, { interval: 700 }).toContain(day);
  }
});
