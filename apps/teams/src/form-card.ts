import type { FormField, FormValues, FormView } from "@skillway/core";
import { z } from "zod";
import { cardOf, type Element } from "./card.ts";
import { literal, paragraph, type Style } from "./text-runs.ts";

/** Up to so many options are all in sight. More go in a list that drops down. */
const FEW_OPTIONS = 4;
/** Past so many, the list can be searched. */
const MANY_OPTIONS = 12;

/** Teams sends each value as one text, and may leave out a blank one, so the card says how to read each field. */
const submissionSchema = z.looseObject({
  form: z.string(),
  fields: z.record(z.string(), z.enum(["one", "many", "secret"])),
});

/** The core checks the values, so that errors are in the person's language and the same as in chat. */
export function formCard({ fields, labels }: FormView, button: string) {
  const body = fields.flatMap((field, index) => {
    const label = field.required ? `${field.label} *` : field.label;
    const startsPart = field.group !== fields[index - 1]?.group;
    const elements = [
      ...(startsPart && field.group ? [heading(field.group)] : []),
      { ...input(field), id: inputId(field.id), label },
      ...remark(field.error, { color: "Attention" }),
      ...remark(field.hint, { isSubtle: true }),
    ];
    return elements.map((each, at) => (startsPart && at === 0 ? { ...each, separator: true, spacing: "Large" } : each));
  });
  const data = { form: button, fields: Object.fromEntries(fields.map((field) => [field.id, kindOf(field)])) };
  return cardOf(body, { actions: [{ type: "Action.Submit", title: labels.submit, style: "positive", data }] });
}

/** What was entered in a `formCard`. */
export function readForm(data: unknown): { button: string; values: FormValues } | undefined {
  const sent = submissionSchema.safeParse(data).data;
  if (!sent) return undefined;
  const values = Object.entries(sent.fields).flatMap(([id, kind]): [string, string | string[]][] => {
    const text = String(sent[inputId(id)] ?? "");
    if (kind === "many") return [[id, text.split(",").filter(Boolean)]];
    // A secret is never filled in, so its box is blank even when it is known.
    return kind === "secret" && text === "" ? [] : [[id, text]];
  });
  return { button: sent.form, values: Object.fromEntries(values) };
}

/** Inputs share one object with the action's own data. */
function inputId(field: string): string {
  return `field-${field}`;
}

function kindOf({ control }: FormField): "one" | "many" | "secret" {
  if (control.kind === "choice" && control.multiple) return "many";
  return control.kind === "text" && control.secret ? "secret" : "one";
}

function input({ control, value = "" }: FormField): Element {
  const text = [value].flat().join(",");
  const known = text === "" ? {} : { value: text };
  // A picker would show as blank a value that it can't hold, and so clear it.
  const fits = (shape: RegExp) => text === "" || shape.test(text);
  if (control.kind === "date" && fits(/^\d{4}-\d\d-\d\d$/)) return { type: "Input.Date", ...known };
  if (control.kind === "time" && fits(/^\d\d:\d\d$/)) return { type: "Input.Time", ...known };
  if (control.kind === "number" && (text === "" || String(Number(text)) === text)) {
    // Teams would round a longer number without a word.
    const range = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };
    return { type: "Input.Number", ...range, ...(text !== "" && { value: Number(text) }) };
  }
  if (control.kind === "choice") {
    const { options, multiple } = control;
    const choices = options.map(({ label, value }) => ({ title: label, value }));
    const style = options.length <= FEW_OPTIONS ? "expanded" : options.length <= MANY_OPTIONS ? "compact" : "filtered";
    return { type: "Input.ChoiceSet", choices, style, isMultiSelect: multiple, wrap: true, ...known };
  }
  if (control.kind !== "text") return { type: "Input.Text", ...known };
  // A masked box holds one line, and would join the lines of a pasted key.
  const style = control.secret && !control.multiline ? "password" : (control.format ?? "text");
  return { type: "Input.Text", style, isMultiline: control.multiline, ...known };
}

function heading(group: string): Element {
  return { type: "Container", items: paragraph(literal(group, { weight: "Bolder" })) };
}

function remark(text: string | undefined, style: Style): Element[] {
  const lines = text ? paragraph(literal(text, { size: "Small", ...style })) : [];
  return lines.map((line) => ({ ...line, spacing: "None" }));
}
