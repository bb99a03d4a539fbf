// The longest that one large result or one long message keeps the event loop, in the main thread's CPU time.
import { readFileSync } from "node:fs";
import { type Adapter, type Inbox, type Json, parseMarkdown } from "@skillway/core";
import { createTestEngine, type TestSkill } from "@skillway/testkit";
import * as discord from "../../apps/discord/src/render.ts";
import * as slack from "../../apps/slack/src/render.ts";
import * as teams from "../../apps/teams/src/render.ts";

const many = <T>(count: number, each: (n: number) => T) => Array.from({ length: count }, (_, n) => each(n));
const orders = many(13_000, (n) => ({ id: `SO-${10_000 + n}`, customer: "Acme Ltd", status: "open", amount: n * 3 }));
const sensitiveIds = { type: "array", items: { type: "object", properties: { id: { "x-sensitive": true } } } };

const RESULTS: Record<string, [output: Json, manifest?: object]> = {
  "many rows": [orders],
  "many rows, in a template": [orders, { reply: "{% for o in output %}- **{{ o.id }}** {{ o.amount }}\n{% endfor %}" }],
  "many rows, each sensitive": [orders, { output: sensitiveIds }],
  "tiny rows": [many(470_000, () => 1)],
  "wide rows": [many(300, () => Object.fromEntries(many(30, (n) => [`c${n}`, "wide *cell* ".repeat(8)])))],
  "many keys": [Object.fromEntries(many(60_000, (n) => [`key${n}`, n]))],
  "one text": ["lorem ipsum ".repeat(79_000)],
  "one text of markup": ["*[_<".repeat(237_000)],
  "one text of lines": ["a\n".repeat(315_000)],
};
const MESSAGES = ["1,", "last week ", "a", "订单", "and show orders. ", '"x" ', "$1.5 "];

const text = { type: "string" };
const day = { ...text, format: "date" };
const search: TestSkill = {
  ...{ name: "search", description: "Lists sales orders.", examples: ["show me orders"], run: () => "none" },
  input: { type: "object", properties: { start_date: day, end_date: day, customer: text, limit: { type: "integer" } } },
};

const threadMs = () => Number(readFileSync("/proc/thread-self/schedstat", "utf8").split(" ")[0]) / 1e6;

/** In ms of the main thread's CPU time: the longest round of the event loop while the work went on, and all of them. */
export async function longestHold(work: Promise<unknown>): Promise<{ longest: number; total: number }> {
  let isDone = false;
  const ending = work.finally(() => {
    isDone = true;
  });
  const began = threadMs();
  let [longest, before] = [0, began];
  while (!isDone) {
    await new Promise(setImmediate);
    const now = threadMs();
    [longest, before] = [Math.max(longest, now - before), now];
  }
  await ending;
  return { longest, total: before - began };
}

/** Gives the longest stall for each thing said, after the same was said once to warm the code up. */
async function stallsOf(platform: typeof slack | typeof teams | typeof discord, skill: TestSkill, said: string[]) {
  const { engine, close } = await createTestEngine({ skills: [skill] });
  let inbox: Inbox | undefined;
  let isAnswered = false;
  const adapter: Adapter = {
    platform: "slack",
    capabilities: {
      messageSize: platform.MESSAGE_SIZE,
      buttons: 5,
      streaming: false,
      privateReplies: true,
      tokenBudget: 4000,
    },
    measure: platform.measure,
    async start(given) {
      inbox = given;
    },
    async send({ markdown, report }) {
      platform.measure(parseMarkdown(markdown));
      isAnswered = report !== undefined;
    },
  };
  await engine.serve(adapter);
  const stalls = [];
  for (const [n, text] of [...said, ...said].entries()) {
    const address = { platform: "slack", tenant: "T", channel: n < said.length ? "warm" : "D", shared: false };
    const sender = { id: "slack:T:U", standing: "member" as const };
    let [longest, before] = [0, threadMs()];
    isAnswered = false;
    void inbox?.receive({ id: `m${n}`, address, sender, content: { kind: "text", text }, immediate: true });
    while (!isAnswered) {
      await new Promise(setImmediate);
      const now = threadMs();
      [longest, before] = [Math.max(longest, now - before), now];
    }
    stalls.push(Math.round(longest));
  }
  await close();
  return stalls.slice(said.length);
}

export async function* stalls(): AsyncIterable<[what: string, ms: number]> {
  for (const [shape, [output, manifest]] of Object.entries(RESULTS)) {
    const skill = { name: "big", run: () => output, ...manifest };
    const all = [];
    for (const platform of [slack, teams, discord]) all.push(...(await stallsOf(platform, skill, ["!big"])));
    yield [`a 950 KB result of ${shape}`, Math.max(...all)];
  }
  const asked = ["show me orders", "more", "total amount", "sort by amount"];
  yield [
    "questions about a 950 KB result",
    Math.max(...(await stallsOf(slack, { ...search, run: () => orders }, asked))),
  ];
  const messages = MESSAGES.map((unit) => `show me orders ${unit.repeat(39_900 / unit.length)}`);
  yield ["a message of 40,000 characters", Math.max(...(await stallsOf(slack, search, messages)))];
}
