import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Markdown } from "./markdown.tsx";

const render = (source) => renderToStaticMarkup(createElement(Markdown, { source })).replace(/^<div.*?>|<\/div>$/g, "");

test("shows a table with its alignment, and strikethrough", () => {
  const html = render("| Item | Total |\n|---|--:|\n| ~~Desk~~ | 12 |");
  expect(html).toContain("<td><del>Desk</del></td>");
  expect(html).toContain('<td style="text-align:right">12</td>');
});

test.each(["one\ntwo", "one&#xA;two"])("breaks the line at the newline in %j", (source) => {
  expect(render(source)).toBe("<p>one<br/>\ntwo</p>");
});

test("keeps raw HTML as text", () => {
  expect(render("<script>alert(1)</script>")).toBe("&lt;script&gt;alert(1)&lt;/script&gt;");
  expect(render("a <img src=x onerror=alert(1)>")).toBe("<p>a &lt;img src=x onerror=alert(1)&gt;</p>");
});

test.each(["![a chart](https://example.com/c.png)", "![a chart][c]\n\n[c]: https://example.com/c.png"])(
  "shows the description of %j and loads nothing",
  (source) => {
    expect(render(source)).toBe("<p>a chart</p>");
  },
);

test("makes no link of a bare address", () => {
  const text = "https://example.com www.example.com a@example.com";
  expect(render(text)).toBe(`<p>${text}</p>`);
});

test.each(["https://example.com/a", "http://example.com/", "mailto:a@example.com"])("links to %s", (url) => {
  expect(render(`[here](${url})`)).toBe(`<p><a href="${url}" target="_blank" rel="noopener noreferrer">here</a></p>`);
});

test.each([
  "javascript:alert(1)",
  "JaVaScRiPt:alert(1)",
  "java&#9;script:alert(1)",
  "data:text/html,x",
  "file:///tmp/x",
  "//example.com",
  "/sign-in?token=x",
])("keeps only the words of a link to %s", (url) => {
  expect(render(`[here](${url})`)).toBe("<p>here</p>");
});
