import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { DAY, parseSettings, renderMarkdown, validator } from "@skillway/core";
import { findProgram } from "@skillway/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { findSkillFolders, packSkill } from "../src/index.ts";
import { CALLER, startRuntime } from "./fixtures.ts";

const ROOT = join(import.meta.dirname, "../../..");
const WEEK = { start_date: "2025-03-03", end_date: "2025-03-09" };
const daysFromNow = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);

/** Runs a bundled skill, holds it to its schemas, and gives its reply too. */
async function use(folder, options = {}) {
  const skill = await packSkill(ROOT, join("skills", folder));
  const { input, output: schema, reply, errors } = skill.manifest;
  const { invoke, run } = startRuntime();
  const ask = async (params = {}, overrides = {}) => {
    expect(validator(input)(params)).toEqual([]);
    const attempt = await invoke(skill, params, { ...options, ...overrides });
    if (attempt.kind !== "returned") {
      expect(errors).toHaveProperty([attempt.code], expect.any(String));
      return { code: attempt.code, reply: renderMarkdown(errors[attempt.code], { params, error: attempt }) };
    }
    expect(validator(schema)(attempt.value)).toEqual([]);
    return { ...attempt.value, reply: renderMarkdown(reply, { params, output: attempt.value }) };
  };
  return { ask, check: (params) => run(skill, params, { handler: "check" }) };
}

it("packs every bundled skill, with examples and a question for each parameter, beside the sample roles", async () => {
  const { roles } = parseSettings(readFileSync(join(ROOT, "skillway.yaml"), "utf8"));
  expect(roles).toMatchObject({ support: ["orders:read"], manager: ["orders:*"] });
  const folders = await findSkillFolders(ROOT);
  expect(folders.length).toBeGreaterThanOrEqual(7);
  for (const folder of folders) {
    const { manifest } = await packSkill(ROOT, folder);
    // A hidden skill is never routed to, so it has no use for examples.
    if (!manifest.hidden) expect(manifest.examples.length).toBeGreaterThanOrEqual(5);
    // A knowledge skill declares no parameters. The bot asks for the runtime's in the conversation's language.
    if (manifest.execution.runtime === "knowledge") continue;
    for (const parameter of Object.values(manifest.input.properties)) {
      expect(parameter).toMatchObject({ description: expect.any(String), "x-ask": expect.any(String) });
    }
  }
});

describe("order-query", () => {
  it("shows the same orders in both versions, and amounts only in the second", async () => {
    const first = await (await use("order-query/v1")).ask(WEEK);
    const second = await (await use("order-query/v2")).ask(WEEK);
    expect(second.orders).toMatchObject(first.orders);
    expect(first.reply).toMatch(
      /^21 orders from 2025-03-03 to 2025-03-09.\n\n\| Order .*\n(\|.*\n){22}\n\*Sample data.\*$/,
    );
    expect(second.reply).toMatch(
      /\n\n\| Order .* Amount .*\n(\|.*\n){22}\n\*\*Total: \$\d+\*\*, not counting.*\n\n\*Sample data.\*$/,
    );
    expect(second.reply).toContain("pending, **overdue**");
  });

  it("has every status in any week up to today, and nothing after it", async () => {
    const { ask } = await use("order-query/v2");
    for (let ago = 0; ago < 10; ago++) {
      const { orders } = await ask({ start_date: daysFromNow(-ago - 6), end_date: daysFromNow(-ago) });
      expect(new Set(orders.map(({ status }) => status)).size).toBe(4);
    }
    expect((await ask({ start_date: daysFromNow(2), end_date: daysFromNow(9) })).reply).toMatch(/^\*\*0 orders[^|]*$/);
  });

  it("takes today from the caller's time zone", async () => {
    const { ask } = await use("order-query/v1");
    const range = { start_date: daysFromNow(-3), end_date: daysFromNow(3) };
    const count = async (timezone) => (await ask(range, { caller: { ...CALLER, timezone } })).orders.length;
    expect(await count("Pacific/Pago_Pago")).toBeLessThan(await count("Pacific/Kiritimati"));
  });

  it("narrows by status and by a customer from customer-list, and totals what is left", async () => {
    const { customers } = await (await use("customer-list")).ask();
    const { ask } = await use("order-query/v2");
    const month = { start_date: "2025-03-01", end_date: "2025-03-31" };
    const all = await ask(month);
    const wanted = all.orders.filter(({ status, customer }) => status === "shipped" && customer === customers[0].name);
    const narrowed = await ask({ ...month, status: "shipped", customer: customers[0].id });
    expect(wanted).not.toEqual([]);
    expect(narrowed).toMatchObject({ orders: wanted, total: wanted.reduce((sum, { amount }) => sum + amount, 0) });
  });

  it("refuses more than a year, and asks again when the range is backwards", async () => {
    const { ask, check } = await use("order-query/v2");
    const refused = await ask({ ...WEEK, start_date: "2023-01-01" }, { handler: "check" });
    expect(refused.reply).toBe("The range covers 799 days. Please pick a year or less.");
    expect(await check({ ...WEEK, end_date: "2025-03-02" })).toMatchObject({ ask: "end_date" });
  });
});

describe("order-flag", () => {
  it("records each flag once, and says which orders had one already", async () => {
    const [a, b] = (await (await use("order-query/v1")).ask(WEEK)).orders.map(({ id }) => id);
    const { ask, check } = await use("order-flag");
    expect(await check({ order_ids: [a, a] })).toEqual({ summary: "1 order will be flagged for review." });
    expect((await ask({ order_ids: [a, a], reason: "a|b" })).reply).toMatch(
      `Flagged 1 order for review: ${a}.\n\n*Sample`,
    );
    const again = await ask({ order_ids: [a, b] });
    expect(again).toMatchObject({ flagged: [{ id: b }], already_flagged: [{ id: a, by: CALLER.id, reason: "a|b" }] });
    expect(again.reply).toContain("| api:42 | a\\|b |\n\n*Sample data.*");
  });

  it("refuses an order that doesn't exist", async () => {
    const refused = await (await use("order-flag")).ask({ order_ids: ["SO-00001", "SO-99999"] }, { handler: "check" });
    expect(refused.reply).toBe("There is no order SO-00001, SO-99999. Nothing was flagged.");
  });
});

it("stock-query finds products by name, code and level", async () => {
  const { ask } = await use("stock-query");
  expect((await ask()).reply).toMatch(/\n\n\| SKU .*\n(\|.*\n){9}\n\*Sample data.\*$/);
  expect((await ask({ product: "office chair" })).items).toMatchObject([{ sku: "SKU-1002", low: false }]);
  expect(await ask({ skus: ["SKU-1003", "SKU-1004"] })).toMatchObject({ items: { length: 2 }, low: ["SKU-1003"] });
  expect((await ask({ level: "low" })).items).toMatchObject([{ low: true }, { low: true }]);
  expect(await ask({ skus: ["SKU-9999"] })).toMatchObject({ code: "NO_SUCH_SKU" });
});

describe("time-convert", () => {
  it("converts between cities and zones, by the day's daylight saving", async () => {
    const { ask } = await use("time-convert");
    const cases = [
      ["London", "New York", "2025-01-15 15:00", "2025-01-15 10:00"],
      ["London", "new york", "2025-03-20 15:00", "2025-03-20 11:00"],
      ["UTC", "Asia/Kolkata", "2025-06-01 20:00", "2025-06-02 01:30"],
      ["São Paulo", "Beijing time", "2025-06-01 09:00", "2025-06-01 20:00"],
      ["Berlin", "UTC", "2025-10-26 02:30", "2025-10-26 00:30"],
    ];
    for (const [from, to, given, expected] of cases) {
      const [date, time] = given.split(" ");
      const result = await ask({ from, to, date, time });
      expect(`${result.to.date} ${result.to.time}`).toBe(expected);
    }
    expect((await ask({ to: "Tokyo", date: "2025-06-01", time: "20:00" })).reply).toBe(
      "20:00 on Sunday 1 June in UTC (UTC+00:00) is **05:00** on Monday 2 June in Tokyo (UTC+09:00).",
    );
  });

  it("asks again for an unknown place, and refuses a time that the clocks skip", async () => {
    const { ask, check } = await use("time-convert");
    expect(await check({ to: "Atlantis" })).toMatchObject({ ask: "to" });
    expect(await ask({ from: "Berlin", to: "UTC", date: "2025-03-30", time: "02:30" })).toMatchObject({
      code: "NO_SUCH_TIME",
    });
  });
});

describe.skipIf(!findProgram("python3"))("weather", () => {
  const places = [
    { name: "Paris", country: "France", latitude: 48.85, longitude: 2.35 },
    { name: "Paris", country: "United States", admin1: "Texas", latitude: 33.66, longitude: -95.55 },
  ];
  const daily = {
    time: ["2027-03-10", "2027-03-11"],
    weather_code: [0, 63],
    temperature_2m_max: [14.2, 9],
    temperature_2m_min: [3.1, -1.5],
    precipitation_probability_max: [null, 80],
  };

  async function withOpenMeteo() {
    const queries = [];
    const server = createServer((request, response) => {
      const { pathname, searchParams } = new URL(request.url, "http://localhost");
      queries.push(Object.fromEntries(searchParams));
      const found = searchParams.get("name") === "Paris" ? { results: places } : {};
      response.end(JSON.stringify(pathname === "/v1/search" ? found : { daily }));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const env = { OPEN_METEO_URL: `http://127.0.0.1:${server.address().port}/`, no_proxy: "127.0.0.1" };
    return { ...(await use("weather", { env })), queries, server };
  }

  it("gives the coming days, or one day, for the place that was meant", async () => {
    const { ask, queries } = await withOpenMeteo();
    expect((await ask({ city: "Paris" })).reply).toContain(
      "| Wed 10 Mar | Clear | 3.1 | 14.2 |  |\n| Thu 11 Mar | Rain | -1.5 | 9 | 80 |",
    );
    const texas = await ask({ city: "Paris, texas", date: "2027-03-11", unit: "fahrenheit" });
    expect(texas).toMatchObject({ place: "Paris, United States", unit: "°F", days: [{ conditions: "Rain" }] });
    expect(queries.at(-1)).toMatchObject({ latitude: "33.66", temperature_unit: "fahrenheit" });
  });

  it("says when it has no such place or day, and when it is offline", async () => {
    const { ask, queries, server } = await withOpenMeteo();
    expect(await ask({ city: "Nö&where=1" })).toMatchObject({ code: "UNKNOWN_PLACE" });
    expect(queries[0].name).toBe("Nö&where=1");
    expect(await ask({ city: "Paris", date: "2027-06-01" })).toMatchObject({ code: "NO_FORECAST" });
    await once(server.close(), "close");
    expect((await ask({ city: "Paris" })).reply).toMatch("Open-Meteo can't be reached");
  });
});
