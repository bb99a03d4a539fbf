import fc from "fast-check";
import { expect, it } from "vitest";
import { mentionedUsers, readMarkup } from "./markup.ts";

/** As Slack escapes what a person types. */
const escaped = (text) => text.replace(/[&<>]/g, (sign) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[sign]);
const typed = fc.string({ unit: fc.constantFrom(..."<>&@#|!; a中😀", "<@UBOT>", "<@U1>", "&lt;", "&amp;", "$&") });

it("gives back what was typed, with a name for each real mention and none for a typed one", async () => {
  const holds = fc.asyncProperty(typed, typed, typed, async (before, name, after) => {
    const markup = `<@UBOT> ${escaped(before)}<@U2>${escaped(after)}`;
    expect(mentionedUsers(markup)).toEqual(["UBOT", "U2"]);
    expect(await readMarkup(markup, "UBOT", async () => name)).toBe(`${before}@${name}${after}`.trim());
  });
  await fc.assert(holds, { seed: 1, numRuns: 300 });
});
