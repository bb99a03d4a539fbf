import { expect, test } from "vitest";
import { suggestionsFrom } from "./suggestions.ts";

test("suggests one example of each skill before a second, and look-ups before writes", () => {
  const suggestions = suggestionsFrom([
    { title: "Book", effect: "write", examples: ["book 1", "book 2"] },
    { title: "Find", effect: "read", examples: ["find 1", "find 2", "find 3"] },
    { title: "Bare", effect: "read", examples: [] },
  ]);
  expect(suggestions.map(({ text }) => text)).toEqual(["find 1", "book 1", "find 2", "book 2"]);
});
