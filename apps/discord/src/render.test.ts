import { escapeMarkdown, parseMarkdown } from "@skillway/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { connect } from "../test/harness.ts";
import { MOST_BUTTONS, measure, render } from "./render.ts";

const write = (markdown) => render({ markdown, buttons: [] }).content;

it.each([
  ["**a** _b_ ~~c~~ `d`", "**a** *b* ~~c~~ `d`"],
  ["__a__*b*", "**a**\u200b*b*"],
  ["#### Deep\n\n> a\n> > b", "### Deep\n\n> a\n> \n> b"],
  ["3. a\n   - b\n4. c", "3. a\n   - b\n4. c"],
  ["- a\n  ```\n  b\n  ```", "- a\n```\nb\n```"],
  ["[the page](https://a.example/x_(y))", "[the page](<https://a.example/x_%28y%29>)"],
  ["[bank.example](https://a.example)", "bank.example (<https://a.example>)"],
  ["[a\\*b](https://a.example)", "a\\*b (<https://a.example>)"],
  ["[Ada](mailto:ada@example.com) <bo@example.com>", "Ada (ada@example.com) bo@example.com"],
  ["at https://a.example/x\\_y\\_.z, on 2027-03-10", "at <https://a.example/x_y_.z>, on 2027-03-10"],
  ["````sql\n```\n````", "```sql\n`\u200b`\u200b`\n```"],
  ["``a`b``", "`` a`b ``"],
  ["", "\u200b"],
])("writes %j in Discord's Markdown", (markdown, content) => {
  expect(write(markdown)).toBe(content);
});

it("lines a table up by the width of its characters", () => {
  expect(write("|Room|Seats|\n|-|-:|\n|会議室|8|\n|Loft|12|").split("\n")).toEqual([
    "```",
    "Room   │ Seats",
    "───────┼──────",
    "会議室 │     8",
    "Loft   │    12",
    "```",
  ]);
});

it("writes a table that is wide, or has links, as a labelled line for each row", async () => {
  const { discord, adapter, hear, reply } = await connect();
  await hear("hi");
  const long = "word ".repeat(20).trim();
  await adapter.send(reply(`|Id|Note|\n|-|-|\n|1|${long}|\n|2|\\*|`));
  expect(discord.messages[0].rows).toEqual([
    ["Id", "Note"],
    ["1", long],
    ["2", "*"],
  ]);
  expect(write("|Id|Page|\n|-|-|\n|1|[open](https://a.example)|")).toBe(
    "- **Id:** 1 │ **Page:** [open](<https://a.example>)",
  );
});

it("shows any text as that text, in a paragraph and in a cell", async () => {
  const { discord, adapter, hear, reply } = await connect();
  await hear("hi");
  const marks = [
    "*",
    "**",
    "_",
    "__",
    "~~",
    "||",
    "`",
    "```",
    "\\",
    "# ",
    "-# ",
    "> ",
    "- ",
    "1. ",
    "[a](",
    ")",
    "<",
    ">",
  ];
  const live = ["@everyone", "@here", "<@42>", "<@&42>", "<#42>", "<t:1:R>", ":smile:", "https://a.example/b_c"];
  const piece = fc.constantFrom(...marks, ...live, "a", " ", "\n");
  const texts = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join("").trim());
  const staysText = fc.asyncProperty(texts.filter(Boolean), async (text) => {
    await adapter.send(reply(`${escapeMarkdown(text)}\n\n|Cell|\n|-|\n|${escapeMarkdown(text)}|`));
    expect(discord.messages.at(-1)).toMatchObject({
      text: `${text}\n\nCell\n${text.replaceAll("\n", " ")}`,
      pinged: false,
    });
  });
  await fc.assert(staysText, { seed: 13, numRuns: 150 });
});

it("measures a reply as it is sent", () => {
  const markdown = "@everyone\n\n|a|b|\n|-|-|\n|long value|2|";
  expect(measure(parseMarkdown(markdown))).toBe(write(markdown).length);
});

it("sets quiet buttons apart, small and grey", () => {
  const buttons = [
    { label: "👍", value: "up", style: "quiet" },
    { label: "Yes", value: "yes", style: "primary" },
  ];
  expect(render({ markdown: "Sure?", buttons }).components.map((row) => row.components)).toEqual([
    [{ type: 2, style: 1, custom_id: "yes", label: "Yes" }],
    [{ type: 2, style: 2, custom_id: "up", emoji: { name: "👍" } }],
  ]);
});

it("fits its most buttons in five rows, however many are quiet", () => {
  for (let quiet = 0; quiet <= MOST_BUTTONS; quiet++) {
    const buttons = Array.from({ length: MOST_BUTTONS }, (_, at) => ({
      label: "a",
      style: at < quiet ? "quiet" : "default",
    }));
    expect(
      render({ markdown: "a", buttons }, { label: "Back", url: "https://a.example" }).components.length,
    ).toBeLessThanOrEqual(5);
  }
});
