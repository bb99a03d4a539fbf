import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { LocalReranker } from "./local-reranker.ts";

describe("the model", () => {
  const reranker = new LocalReranker();
  beforeAll(() => reranker.open());
  afterAll(() => reranker.close());

  // The expected scores are PyTorch's, from the same weights.
  test.each([
    ["when is payday?", "Salaries are transferred on the 25th of each month.", -1.9752],
    ["can I bring my dog?", "Dogs are welcome in the office on Fridays.", -7.4196],
    ["How many days of leave do we get?", "Employees get 26 days of paid leave a year.", 7.6184],
  ])("scores %s as its maker's code does", async (question, passage, score) => {
    expect(await reranker.score(question, passage)).toBeCloseTo(score, 2);
  });

  test("scores texts of any length", async () => {
    expect(await reranker.score("why ".repeat(2000), "word ".repeat(8000))).toBeLessThan(11);
    expect(await reranker.score("", "")).toBeLessThan(11);
  });

  test("gives no score where either text is Chinese", async () => {
    expect(await reranker.score("年假有几天？", "Employees get 26 days.")).toBeUndefined();
    expect(await reranker.score("what is the VPN?", "在家办公必须使用 VPN。")).toBeUndefined();
  });
});

describe("the download", () => {
  async function rerankerFrom(handler) {
    const server = createServer(handler).listen(0, "127.0.0.1");
    await once(server, "listening");
    const cacheDir = mkdtempSync(join(tmpdir(), "reranker-"));
    const reranker = new LocalReranker({ cacheDir, hub: `http://127.0.0.1:${server.address().port}` });
    onTestFinished(async () => {
      await reranker.close();
      server.close().closeAllConnections();
      rmSync(cacheDir, { recursive: true, force: true });
    });
    return { reranker, server, kept: () => readdirSync(join(cacheDir, "models", "cross-encoder")) };
  }

  test("keeps nothing of a sign-in page", async () => {
    const { reranker, kept } = await rerankerFrom((_, response) => response.end("<html>Sign in</html>"));
    await expect(reranker.open()).rejects.toThrow(/reranking model .* is not available/);
    expect(kept()).toEqual([]);
  });

  test("holds up no search, and ends at close", async () => {
    const { reranker, server, kept } = await rerankerFrom(() => {});
    const opening = reranker.open().catch((error) => error.message);
    await once(server, "request");
    expect(await reranker.score("when is payday?", "On the 25th.")).toBeUndefined();
    await reranker.close();
    expect(await opening).toContain("it has been closed");
    expect(kept()).toEqual([]);
  });
});
