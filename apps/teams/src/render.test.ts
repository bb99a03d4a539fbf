import { escapeMarkdown, parseMarkdown } from "@skillway/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { cardFaults } from "../test/card-faults.ts";
import { connect } from "../test/harness.ts";
import { MESSAGE_SIZE, MOST_BUTTONS, measure } from "./render.ts";

async function shower() {
  const { teams, adapter, ada, reply } = await connect();
  await teams.say(ada, "hello");
  return async (markdown, buttons = []) => {
    await adapter.send(reply(markdown, { buttons }));
    const message = teams.messages.at(-1);
    return { ...message, body: message.raw.attachments[0].content.body };
  };
}

it("keeps any text as text", async () => {
  const show = await shower();
  const traps = ["<at>Ada</at>", "<b>", "**", "[a](https://example.com)", "{{DATE(2027-01-01T00:00:00Z, SHORT)}}"];
  const piece = fc.constantFrom(...traps, "{{TIME(2027-01-01T00:00:00Z)}}", "{", "&amp;", "# ", "- ", "\n", "`", "👍");
  const keepsText = fc.asyncProperty(fc.array(piece), async (pieces) => {
    const text = `a${pieces.join("")}z`;
    const shown = await show(escapeMarkdown(text));
    expect(shown).toMatchObject({ text, pinged: false });
    expect(shown.raw.summary).not.toContain("<");
  });
  await fc.assert(keepsText, { seed: 3, numRuns: 50 });
});

it("draws styles, links, lists, quotes and code", async () => {
  const show = await shower();
  const { text, body } = await show("**a** [b](https://example.com)\n\n3. c\n   - d\n4. e\n\n> f\n\n```\n  g\n```");
  expect(text).toBe("a b\n3. c\n• d\n4. e\nf\n  g");
  expect(body[0].inlines).toMatchObject([{ weight: "Bolder" }, {}, { selectAction: { url: "https://example.com" } }]);
  expect(body.slice(-2)).toMatchObject([{ type: "Container" }, { type: "CodeBlock" }]);
});

it("draws a table, with empty cells where a row is short", async () => {
  const show = await shower();
  const { rows, body, raw } = await show("|Order|Total|\n|-|-:|\n|\\*A\\*|5|\n|B|");
  expect(rows).toEqual([
    ["Order", "Total"],
    ["*A*", "5"],
    ["B", ""],
  ]);
  expect(body[0].columns[1].horizontalCellContentAlignment).toBe("right");
  expect(raw.summary).toBe("Order Total *A* 5 B");
});

it("doesn't let a column of prose squeeze one of figures", async () => {
  const { body } = await (await shower())("|Note|Total|\n|-|-|\n|Paid in two parts by the same card|15,400.00|");
  const [note, total] = body[0].columns.map(({ width }) => width);
  expect(total).toBeGreaterThanOrEqual(note);
});

it("gives a phone each row of a wide table as a line, with its links", async () => {
  const show = await shower();
  const { body } = await show(
    "|Order|Customer|Status|Total|\n|-|-|-|-|\n|SO-1041|[Harbour](https://example.com)||15,400.00|",
  );
  expect(body.map(({ type, targetWidth }) => [type, targetWidth])).toEqual([
    ["Table", "atLeast:standard"],
    ["Container", "atMost:narrow"],
  ]);
  expect(body[1].items).toMatchObject([
    {
      inlines: [
        { text: "Order: SO-1041", weight: "Bolder" },
        { text: " · Customer: " },
        { text: "Harbour", selectAction: {} },
        { text: " · Total: 15,400.00" },
      ],
    },
  ]);
  expect((await show("|Item|Left|\n|-|-|\n|Ink|12|")).body).toHaveLength(1);
});

it("sets quiet buttons apart as small, faint labels", async () => {
  const show = await shower();
  const given = [
    { label: "Yes", value: "y", style: "primary" },
    { label: "More", value: "more", style: "quiet" },
  ];
  const { buttons, body, text } = await show("Sure?", given);
  expect(text).toBe("Sure?");
  expect(buttons).toMatchObject(given.map(({ label, value }) => ({ label, value })));
  expect(body.slice(1)).toMatchObject([
    { type: "ActionSet", actions: [{ title: "Yes", style: "positive" }] },
    { horizontalAlignment: "Right", columns: [{ items: [{ inlines: [{ size: "Small", isSubtle: true }] }] }] },
  ]);
});

it("fits the largest message and the most buttons within Teams' limit", async () => {
  const show = await shower();
  const markdown = "語".repeat(MESSAGE_SIZE - measure(parseMarkdown("語")) + 1);
  const button = { label: '"'.repeat(75), value: "v".repeat(100), style: "quiet" };
  expect(measure(parseMarkdown(markdown))).toBe(MESSAGE_SIZE);
  const buttons = [...Array(MOST_BUTTONS - 2).fill({ ...button, style: "default" }), button, button];
  expect((await show(markdown, buttons)).buttons).toHaveLength(MOST_BUTTONS);
});

it("labels as AI generated only what a model wrote, also at the end of a stream", async () => {
  const { teams, adapter, ada, reply } = await connect();
  await teams.say(ada, "hello");
  await adapter.draft(reply("Reading"));
  for (const generated of [true, true, undefined]) await adapter.send(reply("12 days", { generated }));
  expect(teams.messages).toMatchObject([{ generated: true }, { generated: true }, { generated: false }]);
});

it("is checked by a parser that finds faults", () => {
  const body = [{ type: "Tabel" }, { type: "Input.Text", style: "secret" }];
  expect(cardFaults({ type: "AdaptiveCard", version: "1.5", body })).toHaveLength(3);
});
