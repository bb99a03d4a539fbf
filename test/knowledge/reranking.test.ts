import { silentLogger } from "@skillway/core";
import { expect, it, vi } from "vitest";
import { startBot } from "../engine/support.ts";
import { botWithHandbook } from "./support.ts";

const NOTES = {
  "a.md": "# Pets\n\nDogs are welcome on Fridays.",
  "b.md": "# Canteen\n\nHot dogs are served on Fridays.",
  "c.md": "# Parking\n\nThe garage closes at midnight.",
};

/** Finds all texts about dogs half alike, and no others. */
function embedder() {
  const texts: string[] = [];
  function vectorOf(text: string) {
    const vector = new Float32Array(1024);
    vector[0] = /dogs/i.test(text) ? Math.SQRT1_2 : 0;
    vector[texts.push(text)] = Math.sqrt(1 - vector[0] ** 2);
    return vector;
  }
  return { id: "dogs", embed: async (some) => some.map(vectorOf) };
}

async function botWith(reranker, logger = silentLogger) {
  const bot = await botWithHandbook({ embedder: embedder(), reranker, logger });
  await bot.publishDocuments(NOTES, { version: "1.1.0" });
  return bot;
}

const open = async () => {};

it.each([
  ["Pets", "a.md", "b.md"],
  ["Canteen", "b.md", "a.md"],
])("quotes the passage that the reranker prefers: %s", async (heading, quoted, other) => {
  const { ada } = await botWith({ open, score: async (_, passage) => (passage.startsWith(heading) ? 10 : -11) });
  const reply = await ada.say("when are there dogs?");
  expect(reply).toContain(quoted);
  expect(reply.split(quoted)[0]).not.toContain(other);
});

it("has only the likely passages read, and each once", async () => {
  const score = vi.fn(async (_question, _passage) => 5);
  await (await botWith({ open, score })).ada.say("when are there dogs?");
  expect(score.mock.calls.map(([, passage]) => passage.split("\n")[0]).sort()).toEqual(["Canteen", "Pets"]);
});

it("answers as without a reranker when it can't be had, and says so once", async () => {
  const fail = () => Promise.reject(new Error("no model"));
  const warn = vi.fn();
  const { ada } = await botWith({ open: fail, score: fail }, { ...silentLogger, warn });
  const reply = await ada.say("are dogs welcome?");
  expect(reply).toContain("a.md");
  expect(reply).toBe(await (await botWith(undefined)).ada.say("are dogs welcome?"));
  expect(warn.mock.calls).toEqual([[{ cause: "no model" }, expect.stringContaining("Reranking failed")]]);
});

it("opens no reranker without a knowledge skill", async () => {
  const reranker = { open: vi.fn(open), score: vi.fn() };
  const bot = await startBot({ reranker, embedder: embedder() });
  await bot.engine.prepare();
  await bot.person("ada").say("are dogs welcome?");
  expect(reranker.open).not.toHaveBeenCalled();
});
