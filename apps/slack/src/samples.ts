import type { Button, FormField } from "@skillway/core";
import type { types } from "@slack/bolt";
import { renderForm } from "./modal.ts";
import { render, renderIndicator } from "./render.ts";

const MARKDOWN = `# Heading

**Bold**, *italic*, ~~struck~~, \`code\` and [a link](https://example.com).

> A quote

3. An item
   - A nested item

\`\`\`
A code block
\`\`\`

|Name|Amount|
|-|-:|
|**First**|1|
|Second||`;

const BUTTONS: Button[] = [
  { label: "Yes", value: "yes", style: "primary" },
  { label: "Edit", value: "edit", style: "default", opensForm: true },
  { label: "👍", value: "up", style: "quiet" },
  { label: "👎", value: "down", style: "quiet" },
];

const options = [{ label: "First", value: "0" }];
const line = { kind: "text", multiline: false, secret: false } as const;
const FIELDS: Pick<FormField, "control" | "value">[] = [
  { control: { ...line, multiline: true }, value: "Two\nlines" },
  { control: { ...line, format: "email" }, value: "name@example.com" },
  { control: { ...line, format: "url" }, value: "https://example.com" },
  { control: { kind: "number", integer: false }, value: "1.5" },
  { control: { kind: "date" }, value: "2027-03-10" },
  { control: { kind: "time" }, value: "09:30" },
  { control: { kind: "choice", options, multiple: false }, value: ["0"] },
  { control: { kind: "choice", options, multiple: true }, value: ["0"] },
];

/** Every kind of block and element that the adapter sends, by what it is part of. */
export function samples(): Record<string, { blocks: types.KnownBlock[] } | { view: types.ModalView }> {
  const fields = FIELDS.map((field, index) => ({
    ...field,
    id: `f${index}`,
    label: "Label",
    hint: "Hint",
    required: true,
  }));
  return {
    reply: { blocks: render({ id: "sample", markdown: MARKDOWN, buttons: BUTTONS }).blocks },
    "working message": { blocks: renderIndicator("Working…").blocks },
    form: { view: renderForm({ title: "Form", fields, labels: { submit: "Submit", cancel: "Cancel" } }, "{}", "Note") },
  };
}
