import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseSettings } from "../../engine/settings.ts";
import { manifestSchema } from "../../model/skill/manifest.ts";
import { silentLogger } from "../../ports/logger.ts";
import { Recall } from "./index.ts";

const skill = (name, fields) => ({
  ...manifestSchema.parse({ name, version: "1.0.0", execution: { runtime: "node", entry: "run.ts" }, ...fields }),
  hash: name,
});

const payslip = skill("payslip", { description: "Fetches a payslip.", examples: ["who am I paid by?"] });
const rooms = skill("rooms", { description: "Books a meeting room.", counterexamples: ["hotel room"] });
const both = [payslip, rooms];

/** Counts letters, which is enough of a model to watch what gets embedded. */
function letterEmbedder(id = "letters") {
  return {
    id,
    seen: [],
    down: false,
    async embed(texts) {
      if (this.down) throw new Error("out of service");
      this.seen.push(...texts);
      return texts.map((text) => {
        const counts = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => text.split(letter).length - 0.9);
        return Float32Array.from(counts, (count) => count / Math.hypot(...counts));
      });
    },
  };
}

function setUp({ embedder, stored = new Map(), settings } = {}) {
  const logged = [];
  const log = (fields, message) => logged.push({ ...fields, message });
  const recall = new Recall({
    embedder,
    vectors: {
      get: async (keys) => keys.map((key) => stored.get(key)),
      set: async (entries) => {
        for (const [key, vector] of entries) stored.set(key, vector);
      },
    },
    settings: { ...parseSettings("{}").router, ...settings },
    logger: { ...silentLogger, warn: log, info: log },
  });
  return {
    recall,
    stored,
    logged,
    rank: (text, skills = both) => recall.rank(text, { catalogue: skills, permitted: skills }),
  };
}

const names = (candidates) => candidates.map((candidate) => candidate.skill.name);

describe("keywords", () => {
  test.each(["PAYSLIPS", "ｐａｙｓｌｉｐ", "my páyslip’s late", "Who am I paid by"])(
    "%s finds its skill",
    async (text) => {
      expect(names((await setUp().rank(text)).contenders)).toEqual(["payslip"]);
    },
  );

  test("the choices and synonyms of the input schema count, but not values taken from the identity", async () => {
    const properties = {
      kind: { enum: ["sabbatical"], "x-synonyms": { sabbatical: ["gap"] } },
      badge: { "x-caller": "email" },
    };
    const skills = [skill("leave", { description: "Requests leave.", input: { type: "object", properties } }), rooms];
    const { rank } = setUp();
    expect(names((await rank("sabbatical", skills)).fitting)).toEqual(["leave"]);
    expect(names((await rank("gap", skills)).fitting)).toEqual(["leave"]);
    expect((await rank("badge", skills)).fitting).toEqual([]);
  });

  test("a request is found before or after a long paste", async () => {
    const paste = "x".repeat(39_000);
    for (const text of [`payslip ${paste}`, `${paste} payslip`, `${"订单".repeat(19_000)} payslip`]) {
      expect((await setUp().rank(text)).candidates[0]).toMatchObject({ skill: payslip });
    }
  });
});

describe("the ranking", () => {
  test("holds the best K even when nothing fits", async () => {
    const ranking = await setUp({ settings: { topK: 1 } }).rank("zebra");
    expect(ranking).toMatchObject({
      candidates: [{ skill: payslip, score: 0 }],
      fitting: [],
      contenders: [],
      sure: false,
    });
  });

  test("follows a threshold from the settings", async () => {
    expect(names((await setUp().rank("a meeting")).fitting)).toEqual(["rooms"]);
    expect((await setUp({ settings: { threshold: 0.9 } }).rank("a meeting")).fitting).toEqual([]);
  });

  test("follows the catalogue as skills come and go", async () => {
    const { rank } = setUp();
    const revised = { ...rooms, description: "Books a desk." };
    for (const skills of [both, [payslip, revised], [payslip], both]) {
      expect(await rank("book a desk", skills)).toEqual(await setUp().rank("book a desk", skills));
    }
  });

  test("names at most three contenders in a toss-up", async () => {
    const twins = ["n1", "n2", "n3", "n4"].map((name) => skill(name, { description: "Resets a password." }));
    const ranking = await setUp().rank("reset my password", twins);
    expect(names(ranking.contenders)).toEqual(["n1", "n2", "n3"]);
    expect(ranking.sure).toBe(false);
  });

  test("is the same whatever skills are hidden from the caller, and well formed for any text", async () => {
    const all = [...both, skill("desks", { description: "Books a desk.", cost: 0 }), { ...rooms, version: "2.0.0" }];
    const word = fc.oneof(fc.constantFrom("book", "room", "payslip", "__proto__"), fc.string({ unit: "binary" }));
    const property = fc.asyncProperty(
      fc.array(word, { maxLength: 4 }),
      fc.subarray(all.slice(0, 3)),
      fc.boolean(),
      async (words, permitted, withModel) => {
        const open = () => setUp({ embedder: withModel ? letterEmbedder() : undefined });
        const ranking = await open().recall.rank(words.join(" "), { catalogue: all, permitted });
        expect(ranking).toEqual(await open().rank(words.join(" "), permitted));
        expect(names(ranking.candidates).sort()).toEqual(permitted.map(({ name }) => name).sort());
        const scores = ranking.candidates.map(({ score }) => score);
        expect(scores).toEqual(scores.filter((score) => score >= 0 && score <= 1).sort((a, b) => b - a));
        expect(ranking.contenders).toEqual(ranking.fitting.slice(0, ranking.contenders.length));
        expect(ranking.contenders.length > 0).toBe(ranking.fitting.length > 0);
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 200 });
  });
});

describe("a forbidden skill", () => {
  const payroll = skill("payroll", { description: "Corrects a payslip.", examples: ["correct the payslip of Ann"] });
  const skills = { catalogue: [...both, payroll], permitted: both, forbidden: [payroll] };

  test("keeps its request from a neighbour, and moves no score", async () => {
    const { recall, rank } = setUp();
    const unaware = await rank("correct the payslip of Bo");
    expect(names(unaware.contenders)).toEqual(["payslip"]);
    expect(await recall.rank("correct the payslip of Bo", skills)).toMatchObject({
      candidates: unaware.candidates,
      fitting: [],
      contenders: [],
      forbidden: [payroll],
      barred: true,
    });
  });

  test("leaves other requests alone", async () => {
    const { recall, rank } = setUp();
    expect(await recall.rank("book a room", skills)).toEqual(await rank("book a room"));
    expect(names((await recall.rank("fetch my payslip", skills)).contenders)).toEqual(["payslip"]);
  });
});

describe("embeddings", () => {
  test("are made once for a text, across restarts and versions, and again for another model", async () => {
    const { recall, stored } = setUp({ embedder: letterEmbedder() });
    await recall.prepare(both);

    const same = letterEmbedder();
    const revised = { ...payslip, examples: [...payslip.examples, "salary statement"] };
    await setUp({ embedder: same, stored }).recall.prepare([...both, revised]);
    expect(same.seen).toEqual(["salary statement"]);

    const other = letterEmbedder("other");
    await setUp({ embedder: other, stored }).recall.prepare(both);
    expect(other.seen).toContain("who am I paid by?");
  });

  test("are made once when messages arrive together", async () => {
    const embedder = letterEmbedder();
    const { rank } = setUp({ embedder });
    await Promise.all(["one", "two", "three"].map((text) => rank(text)));
    expect(embedder.seen).toEqual([...new Set(embedder.seen)]);
  });

  test("of messages are never stored", async () => {
    const { recall, rank, stored } = setUp({ embedder: letterEmbedder() });
    await recall.prepare(both);
    const before = stored.size;
    await rank("my payslip");
    expect(stored.size).toBe(before);
  });

  test.each(["before", "after"])("that fail %s indexing give way to keywords until they return", async (when) => {
    const embedder = letterEmbedder();
    const { recall, rank, logged } = setUp({ embedder });
    embedder.down = when === "before";
    await recall.prepare(both);
    embedder.down = true;
    expect(await rank("my payslip")).toEqual(await setUp().rank("my payslip"));
    await rank("my payslip");
    expect(logged).toEqual([{ cause: "out of service", message: expect.stringContaining("keywords") }]);

    embedder.down = false;
    expect(await rank("my payslip")).toEqual(await setUp({ embedder: letterEmbedder() }).rank("my payslip"));
    expect(logged.at(-1).message).toContain("work again");
  });
});

test.each(['create a task called "Room for the payslip"', "create a task: book a room", "copy task T-77 with notes"])(
  "%j is an example with values, and gets its full score",
  async (text) => {
    const task = skill("task", { description: "Makes a task.", examples: ["create a task", "copy task 42"] });
    const all = [...both, task];
    const { candidates } = await setUp().recall.rank(text, { catalogue: all, permitted: all });
    expect(candidates[0]).toEqual({ skill: task, score: 1 });
  },
);
