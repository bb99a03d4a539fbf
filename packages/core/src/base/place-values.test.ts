import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMarkdown, plainText } from "./markdown.ts";
import { renderLargeMarkdown, renderMarkdown } from "./template.ts";

const PIECES = [
  ..."\\`*_[]()<>|~&#!-+=: \n\ta1é😀",
  "```",
  "\n```\n",
  "\n~~~~\n",
  "&amp;",
  "\n- ",
  "\n\n",
  "\\|",
  "[x](https://a.example)",
];
const texts = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 8 });
const check = (property) => fc.assert(fc.property(texts, property), { seed: 15, numRuns: 60 });

const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)];
/** `%` stands for the value, so a tag is written `{# … #}`. */
const liquidOf = (template) => template.replaceAll("%", "{{ v }}").replace(/\{#(.*?)#\}/g, "{%$1%}");
const rendered = (template, v) => nodesIn(parseMarkdown(renderMarkdown(liquidOf(template), { v })));
const typesOf = (nodes) => nodes.map(({ type }) => type);
/** Spaces at the end of a line can't be seen, and a line of nothing else is blank. */
const visible = (text) => text.replace(/[ \t]+$/gm, "").trim();

test.each([
  "```\n%\n```",
  "Log:\n~~~text\n%\n~~~\nafter **%**",
  "````\n%\n````",
  "- item\n\n  ```\n  %\n  ```\n- next",
  "1. > ```\n   > %\n   > ```\n\nafter",
  "> ```\n> %\n\nafter",
  "```\n%",
  "Log:\n\n    %\n\nafter",
  "- item\n\n      %\n\nafter",
  "# Log\n\t%",
  "{# capture log #}%{# endcapture #}```\n{{ log }}\n```",
  "{# capture log #}%{# endcapture #}```\n{{ log | strip }}\n```",
  "{# capture block #}```\n%\n```{# endcapture #}{{ block }}\n\nafter",
])("a value is the code block's text in %j", (template) => {
  const expected = typesOf(rendered(template, "x"));
  check((text) => {
    const value = `a${text}z`;
    const nodes = rendered(template, value);
    expect(typesOf(nodes)).toEqual(expected);
    expect(visible(nodes.find(({ type }) => type === "code").value)).toBe(visible(value));
  });
});

test("a value that is all fence, or half of one, closes none", () => {
  check((text) => {
    const nodes = rendered("```\n%%\n```\n\nafter", text);
    expect(typesOf(nodes)).toEqual(["root", "code", "paragraph", "text"]);
    expect(nodes[1].value).toBe(text + text);
  });
});

test.each(["`%`", "a ``%`` b", "- `%` and *b*", "| a | b |\n|---|---|\n| `%` | c |"])(
  "a value is the code's text in %j",
  (template) => {
    const others = (nodes) => typesOf(nodes).filter((type) => type !== "text" && type !== "inlineCode");
    const [{ 0: root }, expected] = [rendered(template, "@"), others(rendered(template, "x"))];
    check((text) => {
      const nodes = rendered(template, `a${text}`);
      expect(others(nodes)).toEqual(expected);
      expect(plainText(nodes[0])).toBe(plainText(root).replace("@", () => `a${text}`.replaceAll("\n", " ")));
    });
  },
);

test.each([
  "text\n    %",
  "`a\nb` % `c`",
  "\\`%\\`",
  "> ```\n> a\nb %",
  "| a | b |\n|---|---|\n| `a | %` |",
  "a < % > b",
  "- a\n\n    b %",
])("a value that only looks as if it were in code is plain text in %j", (template) => {
  const expected = typesOf(rendered(template, "x"));
  check((text) => {
    expect(typesOf(rendered(template, `a${text}z`))).toEqual(expected);
  });
});

test.each(["[see](https://a.example/?q=%&b=1)", "<https://a.example/?q=%&b=1>"])(
  "a value stays one part of the address in %j",
  (template) => {
    check((text) => {
      const value = `a${text.replaceAll("+", "")}z`;
      const nodes = rendered(template, value);
      expect(typesOf(nodes)).toEqual(["root", "paragraph", "link", "text"]);
      expect([...new URL(nodes[2].url).searchParams]).toEqual([
        ["q", value],
        ["b", "1"],
      ]);
    });
  },
);

test("a value may be a whole address, but not one that runs code", () => {
  const linkTo = (url) => rendered("[see](%)", url).find(({ type }) => type === "link")?.url;
  expect(linkTo("https://a.example/a_(b) c?d=%20&e=_f_#g")).toBe("https://a.example/a_%28b%29%20c?d=%20&e=_f_#g");
  expect(linkTo("javascript:alert(1)")).toBeUndefined();
});

test("a captured value is escaped once, and is text to filters and conditions", () => {
  const template = `{% capture c %}**{{ v }}**{% endcapture %}{% capture none %}{% endcapture -%}
{{ c }} {{ c | raw }} {{ c | upcase }} {{ c | size }} {{ c.size }} {% if none == "" and c contains "a*b" %}so{% endif %}`;
  expect(renderMarkdown(template, { v: "a*b" })).toBe(String.raw`**a\*b** **a\*b** \*\*A\*B\*\* 7 7 so`);
});

test("a log reads as it was written, in a loop too", async () => {
  const template = "```{{ lang }}\n{% for line in lines %}{{ line }}\n{% endfor %}```";
  const lines = ["INFO [payments] a*b\n  at <main>", "x_y & z"];
  expect(await renderLargeMarkdown(template, { lines, lang: "log\n`" })).toBe(`\`\`\`log\n${lines.join("\n")}\n\`\`\``);
});
