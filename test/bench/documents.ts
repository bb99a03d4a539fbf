// A knowledge skill at its limit of documents, and at its limit of text.
import { DOCUMENTS_FILE, LIMITS, Libraries, manifestSchema, silentLogger, systemClock } from "@skillway/core";
import { parse } from "yaml";
import { handbookScores, KNOWLEDGE_SKILL, NO_WAITS } from "../knowledge/measure.ts";
import { createProject } from "../support/project.ts";
import type { Result } from "./result.ts";
import { longestHold } from "./stalls.ts";
import { cpuOf, memoryOf } from "./usage.ts";

const SUBJECTS = "parking travel laptops visitors training invoices overtime badges gifts passwords".split(" ");
const QUESTIONS = 100;
const many = <T>(count: number, each: (n: number) => T) => Array.from({ length: count }, (_, n) => each(n));

/** About 190 characters. */
const ruleAt = (n: number) =>
  `The budget for ${SUBJECTS[n % 10]} at site S${n} is ${100 + n} euros a year. Requests go to the site's manager, ` +
  `who answers within ${2 + (n % 7)} working days. What is left lapses at the end of December.`;
const questionAt = (n: number) => `what is the budget for ${SUBJECTS[n % 10]} at site S${n}?`;

async function measured(pid: number, work: () => Promise<unknown>) {
  const [began, before] = [performance.now(), await cpuOf([pid])];
  await work();
  return { ms: performance.now() - began, cpu: (await cpuOf([pid])) - before };
}

/** Publishes so many documents of one passage each, and asks about them in chat. */
async function served(count: number) {
  const documents = many(count, (n) => [`skills/handbook/documents/${n}.md`, `# Site S${n}\n\n${ruleAt(n)}`]);
  const files = {
    ...Object.fromEntries(documents),
    "skills/handbook/skill.yaml": KNOWLEDGE_SKILL,
    "skillway.yaml": NO_WAITS,
  };
  const project = await createProject({ files, env: { SKILLWAY_EMBEDDINGS: "" }, executable: true });
  try {
    const publish = await measured(process.pid, () => project.run(["publish"]));
    const { pid = 0, say } = await project.start({ args: ["--no-publish"] });
    async function ask(first: number) {
      for (let n = first; n < first + QUESTIONS; n++) {
        const { reply } = await say(questionAt(n), { conversation: `c${n}` });
        if (!reply.includes(`${100 + n} euros`)) throw new Error(`${questionAt(n)} got: ${reply}`);
      }
    }
    await ask(0);
    const { ms, cpu } = await measured(pid, () => ask(QUESTIONS));
    return { publish, ms: ms / QUESTIONS, cpu: cpu / QUESTIONS, memory: await memoryOf([pid]) };
  } finally {
    await project.remove();
  }
}

export async function* documents(): AsyncIterable<Result> {
  const [few, all] = [await served(500), await served(LIMITS.documents)];
  const row = (measure: string, unit: string, of: (each: typeof all) => number): Result => {
    return { measure: `${measure}, 5,000 documents`, unit, value: of(all), against: ["500", of(few)] };
  };
  yield row("Time to publish", "s", ({ publish }) => publish.ms / 1000);
  yield row("CPU to publish", "s", ({ publish }) => publish.cpu / 1000);
  yield row("Memory", "MB", ({ memory }) => memory);
  yield row("Time of a question", "ms", ({ ms }) => ms);
  yield row("CPU per question", "ms", ({ cpu }) => cpu);
}

/** In this process, with vectors that cost nothing to make, since the model has a process of its own. */
export async function* text(): AsyncIterable<Result> {
  const passageAt = (n: number) => ({
    id: `${n}`,
    headings: ["Rules"],
    text: many(3, (k) => ruleAt(3 * n + k)).join(" "),
  });
  const lines = many(LIMITS.documents, (n) =>
    JSON.stringify({ file: `${n}.md`, passages: many(18, (k) => passageAt(18 * n + k)) }),
  );
  const bundle = { manifest: {}, sources: {}, built: { [DOCUMENTS_FILE]: lines.splice(0).join("\n") } };
  const vectorOf = ({ length }: string) => new Float32Array(384).fill(1, length % 384, (length % 384) + 1);
  const libraries = new Libraries({
    ...{ clock: systemClock, logger: silentLogger, bundleOf: async () => bundle },
    embedder: { id: "free", embed: async (texts) => texts.map(vectorOf) },
    vectors: { get: async () => [], set: async () => {} },
  });
  const skill = { ...manifestSchema.parse(parse(KNOWLEDGE_SKILL)), hash: "" };

  const before = await memoryOf([process.pid]);
  const indexing = await longestHold(libraries.prepare([skill]));
  yield { measure: "Memory added by 50 MB of text", unit: "MB", value: (await memoryOf([process.pid])) - before };
  yield { measure: "CPU to index 50 MB of text", unit: "s", value: indexing.total / 1000 };
  yield { measure: "Longest hold on the event loop, indexing 50 MB", unit: "ms", value: indexing.longest };
  const library = await libraries.of(skill);
  const searching = await longestHold(
    (async () => {
      for (let n = 0; n < QUESTIONS; n++) await library.search(questionAt(n));
    })(),
  );
  yield { measure: "CPU per search, 50 MB of text", unit: "ms", value: searching.total / QUESTIONS };
  yield { measure: "Longest hold on the event loop, searching 50 MB", unit: "ms", value: searching.longest };
}

export async function* handbook(): AsyncIterable<Result> {
  for (const [name, value] of Object.entries(await handbookScores())) {
    yield { measure: `Handbook questions, \`${name}\``, unit: "%", value };
  }
}
