// biome-ignore-all lint/suspicious/noTemplateCurlyInString: expressions of skill.yaml
import { describe, expect, it } from "vitest";
import { publishPlaybook, startBot } from "./support.ts";

const LONG = "1790123456789012345";
const text = { type: "string" };

async function talk(skill, ...lines) {
  const bot = await startBot({ skills: [{ name: "list-parts", examples: ["list parts"], ...skill }] });
  const ann = bot.person("ann");
  const replies = [];
  for (const line of lines) replies.push(await ann.say(line));
  return { replies, params: bot.calls.map(({ params }) => params) };
}

describe("a result with no template", () => {
  it("is a card of nested values, with no JSON in it", async () => {
    const output = {
      data: { id: 7, owner: { name: "Ann", team: { name: "Ops" } }, lines: [{ sku: "A", price: { net: 2 } }] },
    };
    const { replies } = await talk({ run: () => output }, "list parts");
    expect(replies[0]).toMatch(/\*\*Id:\*\* 7\n- \*\*Owner name:\*\* Ann\n- \*\*Owner team name:\*\* Ops/);
    expect(replies[0]).toMatch(/\| Sku +\| Price net \|/);
    expect(replies[0]).not.toContain("{");
  });

  it("shows the telling columns of wide rows, and one row whole on request", async () => {
    const noise = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`link${at}`, `https://example.com/${at}`]));
    const row = (id) => ({ ...noise, id, title: `Part ${id}`, user: { login: "bo", ...noise } });
    const run = () => ({ _embedded: { parts: [row(1), row(2)] } });
    const { replies } = await talk({ run }, "list parts", "the second one");
    expect(replies[0]).toMatch(/\| Id +\| Title +\| User login \|.*60 more fields/s);
    expect(replies[1]).toMatch(/Link29.*Part 2/s);
  });
});

describe("a further page", () => {
  const rows = [{ id: "a" }, { id: "b" }];
  it.each([
    [{ rows, meta: { next_cursor: "c2" } }, "cursor", text, "c2"],
    [{ rows, nextPageToken: "t2" }, "pageToken", text, "t2"],
    [{ rows, has_more: true }, "starting_after", text, "b"],
    [{ rows, more: true }, "offset", { type: "integer" }, 2],
  ])("of %j is fetched by its %s, which a follow-up doesn't inherit", async (page, name, schema, value) => {
    const input = { type: "object", properties: { [name]: schema, state: { enum: ["new", "worn"] } } };
    const lines = ["list new parts", "how many?", "more", "and worn ones?"];
    const { replies, params } = await talk({ input, run: () => page }, ...lines);
    expect(replies[1]).toContain("There are more than these.");
    expect(params).toEqual([{ state: "new" }, { state: "new", [name]: value }, { state: "worn" }]);
  });

  it("isn't offered after the last one", async () => {
    const run = () => ({ rows, page_info: { end_cursor: "c2", has_next_page: false } });
    const { replies } = await talk({ input: [{ name: "after", ...text }], run }, "list parts");
    expect(replies[0]).not.toContain("more");
  });
});

describe("a long integer", () => {
  it("stays exact from chat to a template and a sum", async () => {
    const skill = {
      input: [{ name: "id", type: "integer", format: "int64", required: true }],
      output: { type: "array", items: { properties: { size: { type: "integer" } } } },
      reply: "{{ params.id | plus: 1 }}",
      run: ({ id }) => Array.from({ length: 99 }, () => ({ size: id })),
    };
    const { replies } = await talk(skill, `list parts ${LONG}`, "total size");
    expect(replies[0]).toBe("1790123456789012346");
    expect(replies[1].replaceAll(",", "")).toContain(String(BigInt(LONG) * 99n));
  });

  it("is compared and counted with exactly in CEL", async () => {
    const bot = await startBot({ skills: [{ name: "newest", run: () => ({ id: LONG }) }] });
    const id = "first.output.id";
    const output = [`\${${id} == ${LONG}}`, `\${${id} > 1790123456789012344}`, `\${int(${id}) + 1}`];
    await publishPlaybook(
      bot,
      { steps: [{ id: "first", skill: "newest" }], output },
      { effect: "read", depends: { newest: "^1" } },
    );
    expect(await bot.person("ann").say("!play")).toBe("- true\n- true\n- 1790123456789012346");
  });
});

it.each([
  ["refund $12.50", "A positive integer in cents.", { amount: 1250 }],
  ["refund 30 euros", "In the smallest currency unit.", { amount: 3000 }],
  ["refund 500 yen", "In the smallest currency unit.", { amount: 500 }],
  ["refund 99 cents", "A positive integer in cents.", { amount: 99 }],
  ["refund 12", "A positive integer in cents.", undefined],
  ["refund 90 minutes", "The number of seconds.", { amount: 5400 }],
])("%j is read in the unit of %j", async (request, description, expected) => {
  const input = [{ name: "amount", type: "integer", description, required: true }];
  const { params } = await talk({ name: "refund", examples: ["refund it"], input, run: () => "Done" }, request);
  expect(params[0]).toEqual(expected);
});
