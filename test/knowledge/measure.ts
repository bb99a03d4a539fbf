// Asks questions.jsonl of the handbook in chat, with the default model and no LLM.
import { readFileSync } from "node:fs";
import { createProject } from "../support/project.ts";
import { handbookIn } from "./documents.ts";

export const KNOWLEDGE_SKILL = `name: handbook
version: 1.0.0
description: Answers from the staff handbook.
execution: { runtime: knowledge, folder: documents }`;

export const NO_WAITS = JSON.stringify({ merge: { settle: 0, quiet: 0 }, limits: { turnsPerMinute: 1_000_000 } });

/** In percent: of the answerable questions, those whose first passage has the answer, and so on. */
export async function handbookScores() {
  const lines = readFileSync(new URL("questions.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const questions: { text: string; answer: string | null }[] = lines.map((line) => JSON.parse(line));
  const files = { ...(await handbookIn("skills/handbook/documents")), "skills/handbook/skill.yaml": KNOWLEDGE_SKILL };
  const project = await createProject({
    files: { ...files, "skillway.yaml": NO_WAITS },
    env: { SKILLWAY_EMBEDDINGS: "" },
  });
  try {
    const server = await project.start();
    const marks: { isAnswerable: boolean; isQuoted: boolean; place: number }[] = [];
    for (const { text, answer } of questions) {
      const passages: { text: string }[] =
        (await server.say(text, { conversation: text })).calls[0]?.output.passages ?? [];
      const place = passages.findIndex((passage) => answer && passage.text.includes(answer));
      marks.push({ isAnswerable: answer !== null, isQuoted: passages.length > 0, place });
    }
    const share = (isAnswerable: boolean, holds: (mark: (typeof marks)[number]) => boolean) => {
      const some = marks.filter((mark) => mark.isAnswerable === isAnswerable);
      return (100 * some.filter(holds).length) / some.length;
    };
    return {
      first: share(true, ({ place }) => place === 0),
      found: share(true, ({ place }) => place >= 0),
      wrong: share(true, ({ place, isQuoted }) => isQuoted && place < 0),
      baseless: share(false, ({ isQuoted }) => isQuoted),
    };
  } finally {
    await project.remove();
  }
}
