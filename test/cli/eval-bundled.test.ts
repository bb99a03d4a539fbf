import { expect, test } from "vitest";
import { useProject } from "./support.ts";

test("no golden case of the bundled skills is worse than its baseline", async () => {
  const project = await useProject({ bundled: true, docs: true, env: { SKILLWAY_EMBEDDINGS: "" } });
  const { status, stdout, stderr } = await project.run(["eval", "--baseline", "--json"]);
  expect(stderr).not.toMatch(/baseline|error/);
  const { comparison, measures } = JSON.parse(stdout);

  // After a change on purpose, run `skillway eval --save-baseline`.
  expect(comparison).toMatchObject({ worse: [], added: [], removed: [] });
  expect(status).toBe(0);
  expect(measures.completion.of).toBeGreaterThanOrEqual(200);
  expect(Object.keys(measures.tags).sort()).toEqual(["borderline", "ordinary", "vague"]);
}, 300_000);
