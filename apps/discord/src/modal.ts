import type { FormField, FormOption, FormValues, FormView } from "@skillway/core";
import { inRows, truncate } from "@skillway/core/adapter-kit";
import type {
  APILabelComponent,
  APIModalInteractionResponseCallbackData,
  APIModalSubmission,
  APIStringSelectComponent,
  APITextInputComponent,
} from "discord.js";
import { type FormStep, idOfStep } from "./form-step.ts";

const MOST = { fields: 5, options: 25, title: 45, label: 45, description: 100, placeholder: 100, text: 4000 };
const COMPONENT = { select: 3, text: 4, label: 18 } as const;
const TEXT_STYLE = { short: 1, paragraph: 2 } as const;
const FORMATS: Partial<Record<FormField["control"]["kind"], string>> = { date: "YYYY-MM-DD", time: "HH:MM" };

/** A modal holds five fields, so a longer form takes several. After errors, those hold only what is still wanted: a secret is, as it wasn't kept. */
export function pagesOf({ fields }: FormView): FormField[][] {
  if (fields.length <= MOST.fields) return [fields];
  const isWanted = (field: FormField) => field.error || isSecret(field) || (field.required && !field.value?.length);
  const shown = fields.some(({ error }) => error) ? fields.filter(isWanted) : fields;
  // The values of all pages but the last wait in the store, where a secret is better not.
  return inRows([...shown.filter((field) => !isSecret(field)), ...shown.filter(isSecret)], MOST.fields);
}

export function modalOf(form: FormView, step: FormStep): APIModalInteractionResponseCallbackData {
  const pages = pagesOf(form);
  const count = pages.length > 1 ? ` (${step.page + 1}/${pages.length})` : "";
  return {
    custom_id: idOfStep(step),
    title: truncate(form.title, MOST.title - count.length) + count,
    components: (pages[step.page] ?? []).map(labelled),
  };
}

/** A value that a text box can't hold exactly, a long text or a choice, is left out if the box wasn't changed. */
export function valuesOf({ components }: APIModalSubmission, { fields }: FormView): FormValues {
  const inputs = components.flatMap((each) => ("component" in each ? each.component : []));
  const values: FormValues = {};
  for (const field of fields) {
    const input = inputs.find(({ custom_id }) => custom_id === field.id);
    if (!input) continue;
    const value = "values" in input ? input.values : String(input.value ?? "");
    const standIn = isTooLong(field) ? "" : chosenIn(field).length > 0 && textOf(field);
    if (value !== standIn) values[field.id] = value;
  }
  return values;
}

function labelled(field: FormField): APILabelComponent {
  const { label, group, hint, error, control } = field;
  const whole = group ? `${group}: ${label}` : label;
  const fits = whole.length <= MOST.label;
  const description = error ? `⚠ ${error}` : [fits ? undefined : whole, hint].filter(Boolean).join(". ");
  const isSelect = control.kind === "choice" && control.options.length > 0 && control.options.length <= MOST.options;
  return {
    type: COMPONENT.label,
    label: truncate(fits ? whole : label, MOST.label),
    ...(description && { description: truncate(description, MOST.description) }),
    component: isSelect ? selectOf(field, control.options, control.multiple) : textBoxOf(field),
  };
}

function selectOf(field: FormField, options: FormOption[], multiple: boolean): APIStringSelectComponent {
  const chosen = chosenIn(field);
  return {
    type: COMPONENT.select,
    custom_id: field.id,
    required: field.required,
    min_values: Number(field.required),
    max_values: multiple ? options.length : 1,
    options: options.map((option) => ({ label: option.label, value: option.value, default: chosen.includes(option) })),
  };
}

/** Discord has no picker for a date, a time, a number or more than 25 options. What is typed is read as in chat. */
function textBoxOf(field: FormField): APITextInputComponent {
  const { id, required, control } = field;
  const value = isTooLong(field) ? "" : textOf(field);
  const placeholder = control.kind === "choice" ? listed(control.options) : FORMATS[control.kind];
  const isMultiline = (control.kind === "text" && control.multiline) || value.includes("\n");
  return {
    type: COMPONENT.text,
    custom_id: id,
    style: isMultiline ? TEXT_STYLE.paragraph : TEXT_STYLE.short,
    required: required && !isTooLong(field),
    ...(value && { value }),
    ...(placeholder && { placeholder: truncate(placeholder, MOST.placeholder) }),
  };
}

function textOf(field: FormField): string {
  return typeof field.value === "string" && chosenIn(field).length === 0 ? field.value : listed(chosenIn(field));
}

function chosenIn({ control, value = [] }: FormField): FormOption[] {
  return control.kind === "choice" ? control.options.filter((option) => [value].flat().includes(option.value)) : [];
}

const listed = (options: FormOption[]) => options.map(({ label }) => label).join(", ");
const isSecret = ({ control }: FormField) => control.kind === "text" && control.secret;
const isTooLong = (field: FormField) => textOf(field).length > MOST.text;
