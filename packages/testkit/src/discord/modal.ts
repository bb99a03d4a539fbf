import { z } from "zod";
import type { ShownField } from "../emulator.ts";
import { text } from "./message-body.ts";

const COMPONENT = { select: 3, text: 4, label: 18 } as const;
const PARAGRAPH = 2;
/** Discord has no place for an error, so a reader knows one by its sign. */
const WARNING = /^⚠\s*/u;

const filled = (most: number) => text(most).min(1);
const distinct = (values: string[]) => new Set(values).size === values.length;

const textBox = z.object({
  type: z.literal(COMPONENT.text),
  custom_id: filled(100),
  style: z.literal([1, PARAGRAPH]),
  required: z.boolean().default(true),
  value: filled(4000).optional(),
  placeholder: text(100).optional(),
});

const option = z.object({ label: filled(100), value: filled(100), default: z.boolean().optional() });
const select = z
  .object({
    type: z.literal(COMPONENT.select),
    custom_id: filled(100),
    required: z.boolean().default(true),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    options: z.array(option).min(1).max(25),
  })
  .refine(({ required, min_values }) => !required || min_values > 0, "at least one value, if it is required")
  .refine(({ options, max_values }) => max_values <= options.length, "no more values than options")
  .refine(({ options, max_values }) => options.filter((each) => each.default).length <= max_values, "fewer defaults")
  .refine(({ options }) => distinct(options.map(({ value }) => value)), "no value twice");

const labelled = z.object({
  type: z.literal(COMPONENT.label),
  label: filled(45),
  description: filled(100).optional(),
  component: z.discriminatedUnion("type", [textBox, select]),
});

/** A modal of text boxes and selects, within Discord's limits. */
export const modalBody = z.object({
  custom_id: filled(100),
  title: filled(45),
  components: z
    .array(labelled)
    .min(1)
    .max(5)
    .refine((all) => distinct(all.map(({ component }) => component.custom_id)), "no custom_id twice"),
});

export type Modal = z.output<typeof modalBody>;
type Labelled = Modal["components"][number];

export function shownField({ label, description = "", component }: Labelled): ShownField {
  const error = WARNING.test(description) ? description.replace(WARNING, "") : undefined;
  if (component.type === COMPONENT.text) {
    const control = component.style === PARAGRAPH ? "multiline" : "text";
    return { label, control, options: [], value: component.value ?? "", error };
  }
  const labels = (options: typeof component.options) => options.map((each) => each.label);
  const value = labels(component.options.filter((each) => each.default)).join(", ");
  return { label, control: "choice", options: labels(component.options), value, error };
}

/** The field as it is submitted. Undefined if it is required and blank, which Discord's client doesn't send. */
export function submittedField({ label, component }: Labelled, entered: string | string[] | undefined) {
  const { type, custom_id, required } = component;
  const wrap = (given: object, length: number) =>
    required && length === 0 ? undefined : { type: COMPONENT.label, component: { type, custom_id, ...given } };
  if (component.type === COMPONENT.text) {
    const value = [entered ?? component.value ?? ""].flat().join(", ");
    return wrap({ value }, value.length);
  }
  const wanted = entered === undefined ? undefined : [entered].flat().filter(Boolean);
  const chosen = component.options.filter((each) => wanted?.includes(each.label) ?? each.default);
  if (wanted && chosen.length !== wanted.length) throw new Error(`"${label}" doesn't offer ${wanted.join(", ")}.`);
  return wrap({ values: chosen.map(({ value }) => value) }, chosen.length);
}
