import fc from "fast-check";
import { expect, it } from "vitest";
import { readText } from "./markup.ts";

const escaped = (text) => text.replace(/[&<>]/g, (sign) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[sign]);
const typed = fc.string({ unit: fc.constantFrom(..."<>&@/; a中😀", "<at>Eve</at>", "<b>", "&lt;", "$&") });
const name = fc.string({ unit: fc.constantFrom(..."&'()., Bo中😀$"), minLength: 1 });

const activityWith = (label, fields) => ({
  recipient: { id: "28:bot" },
  entities: [
    { type: "mention", text: "<at>Wren</at>", mentioned: { id: "28:bot" } },
    { type: "mention", text: `<at>${label}</at>`, mentioned: { id: "29:bo" } },
  ],
  ...fields,
});

it("gives back what was typed, as text or as HTML, with a name for each real mention alone", () => {
  const holds = fc.property(typed, name, typed, (before, label, after) => {
    const meant = `${before}@${label}${after}`.trim();
    const text = `<at>Wren</at> ${before}<at>${label}</at>${after}`;
    expect(readText(activityWith(label, { text })).text).toBe(meant);

    const span = (shown) => `<span itemtype="http://schema.skype.com/Mention">${escaped(shown)}</span>`;
    const content = `<p>${span("Wren")}&nbsp;${escaped(before)}${span(label)}${escaped(after)}</p>`;
    expect(readText(activityWith(label, { attachments: [{ contentType: "text/html", content }] })).text).toBe(meant);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
