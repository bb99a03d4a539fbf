import type { FormField, FormValues, FormView } from "@skillway/core";
import { truncate } from "@skillway/core/adapter-kit";
import type { types } from "@slack/bolt";
import { z } from "zod";
import { literal } from "./render.ts";

/** Of a modal's 100 blocks, one is kept for a message. */
const MOST_FIELDS = 99;
const LONGEST = { title: 24, option: 75, label: 2000, text: 3000 };

type Element = types.InputBlock["element"];

/** `context` comes back with the submission. */
export function renderForm({ title, fields, labels }: FormView, context: string, message?: string): types.ModalView {
  return {
    type: "modal",
    title: words(title, LONGEST.title),
    submit: words(labels.submit, LONGEST.title),
    close: words(labels.cancel, LONGEST.title),
    private_metadata: context,
    blocks: [...(message ? [paragraph(message)] : []), ...fitting(fields).map(inputOf)],
  };
}

/** A modal with nothing to fill in. */
export function renderNotice(title: string, message: string): types.ModalView {
  return { type: "modal", title: words(title, LONGEST.title), blocks: [paragraph(message)] };
}

/** A field that is left out keeps its value, which suits a text that is too long for Slack's box. */
function fitting(fields: FormField[]): FormField[] {
  const editable = fields.filter(({ value = "", error }) => error || value.length <= LONGEST.text);
  const weight = ({ error, required }: FormField) => (error ? 2 : Number(required));
  const kept = new Set(editable.toSorted((a, b) => weight(b) - weight(a)).slice(0, MOST_FIELDS));
  return editable.filter((field) => kept.has(field));
}

function inputOf(field: FormField): types.InputBlock {
  const { id, label, group, hint, required, control, error } = field;
  // Slack draws errors only in answer to a submission.
  const note = error ? `⚠ ${error}` : hint;
  return {
    type: "input",
    block_id: id,
    label: words(group ? `${group}: ${label}` : label, LONGEST.label),
    optional: !required,
    ...(note && { hint: words(note, LONGEST.label) }),
    element: {
      ...(pickerOf(field) ?? textBoxOf(field)),
      action_id: control.kind === "text" && control.secret ? "secret" : "value",
    },
  };
}

/** Undefined where Slack has none, or would refuse the whole modal for the value in it. */
function pickerOf({ control, value = "" }: FormField): Element | undefined {
  const known = String(value);
  const holds = (format: z.ZodType) => known === "" || format.safeParse(known).success;
  const initial_value = known ? { initial_value: known } : {};
  switch (control.kind) {
    case "choice":
      return control.options.length > 0 ? selectOf(control, [value].flat()) : undefined;
    case "date":
      return holds(z.iso.date()) ? { type: "datepicker", ...(known && { initial_date: known }) } : undefined;
    case "time":
      return holds(z.iso.time({ precision: -1 }))
        ? { type: "timepicker", ...(known && { initial_time: known }) }
        : undefined;
    case "number":
      return holds(z.string().regex(control.integer ? /^-?\d{1,15}$/ : /^-?\d{1,15}(\.\d+)?$/))
        ? { type: "number_input", is_decimal_allowed: !control.integer, ...initial_value }
        : undefined;
    case "text":
      if (control.format === "email" && holds(z.email())) return { type: "email_text_input", ...initial_value };
      return control.format === "url" && holds(z.httpUrl()) ? { type: "url_text_input", ...initial_value } : undefined;
  }
}

function selectOf(control: Extract<FormField["control"], { kind: "choice" }>, chosen: string[]): Element {
  const options = control.options.map(({ label, value }) => ({ text: words(label, LONGEST.option), value }));
  const picked = options.filter(({ value }) => chosen.includes(value));
  const [first] = picked;
  return control.multiple
    ? { type: "multi_static_select", options, ...(first && { initial_options: picked }) }
    : { type: "static_select", options, ...(first && { initial_option: first }) };
}

function textBoxOf({ control, value }: FormField): Element {
  const known = typeof value === "string" && value.length <= LONGEST.text ? value : "";
  return {
    type: "plain_text_input",
    // A box of one line would drop the line breaks of what is known.
    multiline: (control.kind === "text" && control.multiline) || known.includes("\n"),
    ...(known && { initial_value: known }),
  };
}

function paragraph(text: string): types.SectionBlock {
  return { type: "section", text: words(text, LONGEST.text) };
}

/** Slack refuses an empty text. */
function words(text: string, longest: number): types.PlainTextElement {
  return literal(truncate(text, longest) || " ");
}

const option = z.object({ value: z.string() });
const entered = z
  .object({
    value: z.string().nullish(),
    selected_date: z.string().nullish(),
    selected_time: z.string().nullish(),
    selected_option: option.nullish(),
    selected_options: z.array(option).nullish(),
  })
  .transform(
    ({ value, selected_date, selected_time, selected_option, selected_options }) =>
      selected_options?.map((each) => each.value) ??
      (selected_option && [selected_option.value]) ??
      selected_date ??
      selected_time ??
      value ??
      "",
  );

/** A submitted modal's `state.values`. A secret is never filled in, so a blank one doesn't clear it. */
export const valuesSchema = z
  .record(z.string(), z.object({ value: entered.optional(), secret: entered.optional() }))
  .transform((blocks): FormValues => {
    const given = Object.entries(blocks).map(([id, { value, secret }]) => [id, secret || value]);
    return Object.fromEntries(given.filter(([, value]) => value !== undefined));
  });
