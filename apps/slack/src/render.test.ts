import { escapeMarkdown, parseMarkdown } from "@skillway/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { connect } from "../test/harness.ts";

async function open() {
  const { slack, adapter, reply, ada } = await connect();
  await slack.say(ada, "hello");
  const show = async (markdown, fields) => {
    await adapter.send(reply(markdown, fields));
    expect(slack.violations).toEqual([]);
    return slack.messages.at(-1);
  };
  const fits = (markdown) => adapter.measure(parseMarkdown(markdown)) <= adapter.capabilities.messageSize;
  return { show, fits };
}

const table = (rows, columns = 1) =>
  [`${"|h".repeat(columns)}|`, `${"|-".repeat(columns)}|`, ...Array(rows).fill(`${"|x".repeat(columns)}|`)].join("\n");

it("renders styles, links, quotes and code as rich text", async () => {
  const { show } = await open();
  const { raw } = await show("**a *b*** `c` [d](https://example.com/?a&b)\n\n> e\n\n```sql\nf <g>\n```");
  expect(raw.blocks[0].elements).toMatchObject([
    {
      elements: [
        { text: "a ", style: { bold: true } },
        { text: "b", style: { bold: true, italic: true } },
        { text: " " },
        { text: "c", style: { code: true } },
        { text: " " },
        { type: "link", text: "d", url: "https://example.com/?a&b" },
        { text: "\n" },
      ],
    },
    { type: "rich_text_quote", elements: [{ text: "e" }] },
    { type: "rich_text_preformatted", elements: [{ text: "f <g>" }] },
  ]);
});

it("resumes a numbered list after a nested one", async () => {
  const { show } = await open();
  const { raw, text } = await show("1. a\n   - b\n2. c");
  expect(text).toBe("a\nb\nc");
  expect(raw.blocks[0].elements).toMatchObject([
    { style: "ordered", indent: 0 },
    { style: "bullet", indent: 1 },
    { style: "ordered", indent: 0, offset: 1 },
  ]);
});

it("draws a table natively, empty and missing cells included", async () => {
  const { show } = await open();
  const { rows, text } = await show("Before\n\n|Id|Total|\n|-|-:|\n|**1**||\n|2|\n\nAfter");
  expect(rows).toEqual([
    ["Id", "Total"],
    ["1", ""],
    ["2", ""],
  ]);
  expect(text).toMatch(/^Before\n.*\nAfter$/s);
});

it("writes out a table that is too wide to draw", async () => {
  const { show } = await open();
  expect((await show(table(2, 21))).text.match(/x/g)).toHaveLength(42);
});

it("has a long table, or a second one, go to another message", async () => {
  const { fits } = await open();
  expect([table(99), table(100), `${table(1)}\n\n${table(1)}`].map(fits)).toEqual([true, false, false]);
});

it("pings nobody from text, tables, buttons or the notification", async () => {
  const { show } = await open();
  const words = "<!channel> <@U1000> <!subteam^S1> @here *not bold* &amp;";
  const safe = escapeMarkdown(words);
  const buttons = [{ label: words, value: "1", style: "default" }];
  const message = await show(`${safe}\n\n|${safe}|\n|-|`, { buttons });
  expect(message).toMatchObject({ pinged: false, text: `${words}\n${words}`, buttons: [{ label: words }] });
});

it("renders whatever fits into blocks that Slack accepts", async () => {
  const { show, fits } = await open();
  const marks = ["\n", "\n\n", "- ", "  ", "1. ", "> ", "# ", "```", "`", "**", "~~", "---", "|", "a", "😀", "<!here>"];
  const piece = fc.constantFrom(...marks, "[](https://example.com)", "\n|a|b|\n|-|-|\n", "&".repeat(4000));
  const markdown = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(""));
  const accepted = async (text) => !(await show(text)).pinged;
  await fc.assert(fc.asyncProperty(markdown.filter(fits), accepted), { seed: 1, numRuns: 200 });
});

it("draws thumbs as Slack's own feedback icons, below any other buttons", async () => {
  const { show } = await open();
  const buttons = [
    { label: "👍", value: "up", style: "quiet" },
    { label: "👎", value: "down", style: "quiet" },
    { label: "Yes", value: "yes", style: "primary" },
  ];
  const { raw } = await show("Done", { buttons });
  expect(raw.blocks.slice(1)).toMatchObject([
    { type: "actions", elements: [{ value: "yes" }] },
    { type: "context_actions", elements: [{ positive_button: { value: "up" }, negative_button: { value: "down" } }] },
  ]);
});
