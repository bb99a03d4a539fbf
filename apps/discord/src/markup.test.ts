import fc from "fast-check";
import { expect, it } from "vitest";
import { readMarkup } from "./markup.ts";

const PIECES = [..."<>@#&`*_[]():! a中😀", "<@1>", "<@&3>", "<#4>", "<t:5>", "$&", "https://a.example"];
const textOf = (pieces) => fc.string({ unit: fc.constantFrom(...pieces) });
const escaped = (text) => text.replace(/[<>@#`*_[\]:]/g, "\\$&");
const namesWith = (name) => ({ isBot: (id) => id === "1", user: () => name, role: () => name, channel: () => name });

it("gives back what was typed, and puts in each name as it is", () => {
  const sigil = fc.constantFrom("@", "@!", "@&", "#");
  const holds = fc.property(textOf(PIECES), sigil, textOf(PIECES), textOf(PIECES), (before, mark, name, after) => {
    const markup = `<@1> ${escaped(before)}<${mark}2>${escaped(after)}`;
    expect(readMarkup(markup, namesWith(name))).toBe(`${before}${mark[0]}${name}${after}`.trim());
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

it("leaves code as it is", () => {
  const holds = fc.property(textOf([...PIECES.filter((piece) => piece !== "`"), "\\"]), (code) => {
    for (const fence of ["`", "```"]) {
      const markup = `${fence}x${code}${fence}`;
      expect(readMarkup(markup, namesWith("Bo"))).toBe(markup);
    }
  });
  fc.assert(holds, { seed: 1 });
});
