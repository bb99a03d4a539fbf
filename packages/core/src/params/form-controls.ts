import { DateTime } from "luxon";
import type { Json } from "../base/json.ts";
import { textOf } from "../base/template.ts";
import { truncate } from "../base/truncate.ts";
import { hasDecimalComma } from "../language/locale.ts";
import type { Choice, Situation } from "../model/form.ts";
import type { Control, FormRequest } from "../model/form-view.ts";
import { typesOf } from "../model/skill/plain-schema.ts";
import type { Field } from "./field.ts";

/** More than a platform's picker takes. Such a value is typed. */
export const MOST_OPTIONS = 100;
const LONGEST_LABEL = 75;

export type Entered = string | string[];

export type EntryContext = Omit<Situation, "now"> & Pick<FormRequest, "typesNumbers">;

/** How one parameter is shown in a form, and read from it. A date with a time takes two controls. */
export interface Editor {
  controls: Control[];
  /** One for each control. */
  show(value: Json): Entered[];
  /** What a person typed in place of picking is passed on as text, to be repaired as any other value. */
  read(entered: Entered[]): Json;
}

/** `choices` are the field's, or the words for yes and no. */
export function editorOf(
  field: Field,
  choices: readonly Choice[],
  { timezone, locale, typesNumbers }: EntryContext,
): Editor {
  const { kind, list, schema, isSensitive: secret } = field;
  if (choices.length > 0 && choices.length <= MOST_OPTIONS) return picker(choices, list);
  const text = (multiline: boolean, format?: "email" | "url"): Control => ({ kind: "text", multiline, secret, format });
  if (kind === "object") return typed(text(true), (value) => JSON.stringify(value, null, 2));
  if (list || secret) return typed(text(schema["x-multiline"] === true));
  switch (kind) {
    case "number": {
      const integer = !typesOf(schema).includes("number");
      return typesNumbers ? typed({ kind, integer }, (value) => inLocale(value, locale)) : numberBox(integer);
    }
    case "date":
      return typed({ kind });
    case "time":
      return typed({ kind }, (value) => textOf(value).slice(0, "HH:MM".length));
    case "date-time":
      return dateAndTime(timezone);
    default: {
      const format = schema.format === "email" ? "email" : /^ur[il]$/.test(schema.format ?? "") ? "url" : undefined;
      return typed(text(schema["x-multiline"] === true, format));
    }
  }
}

function typed(control: Control, show = (value: Json) => [value].flat().map(textOf).join(", ")): Editor {
  return { controls: [control], show: (value) => [show(value)], read: (entered) => entered.flat().join(", ") };
}

function picker(choices: readonly Choice[], multiple: boolean): Editor {
  const options = choices.map(({ label }, index) => ({
    label: truncate(label, LONGEST_LABEL) || "–",
    value: `#${index}`,
  }));
  const optionFor = (value: Json) => options[choices.findIndex((choice) => textOf(choice.value) === textOf(value))];
  const chosenBy = (entered: string) => choices[options.findIndex(({ value }) => value === entered)]?.value ?? entered;
  return {
    controls: [{ kind: "choice", options, multiple }],
    show: (value) => [[value].flat().flatMap((each) => optionFor(each)?.value ?? [])],
    read(entered) {
      const values = entered.flat().map(chosenBy);
      const isTyped = entered.flat().length === 1 && values[0] === entered.flat()[0];
      return multiple && !isTyped ? values : (values[0] ?? null);
    },
  };
}

/** A number picker writes "1.250" for one and a quarter, whatever the person's locale would make of it. */
function numberBox(integer: boolean): Editor {
  const box = typed({ kind: "number", integer });
  return {
    ...box,
    read: (entered) => (!integer && /^-?\d*\.\d+$/.test(String(entered)) ? Number(entered) : box.read(entered)),
  };
}

function inLocale(number: Json, locale: string | undefined): string {
  return hasDecimalComma(locale) ? textOf(number).replace(".", ",") : textOf(number);
}

function dateAndTime(zone: string): Editor {
  return {
    controls: [{ kind: "date" }, { kind: "time" }],
    show(value) {
      const moment = DateTime.fromISO(textOf(value), { zone });
      return moment.isValid ? [moment.toISODate(), moment.toFormat("HH:mm")] : ["", ""];
    },
    read: (entered) => entered.flat().join(" ").trim(),
  };
}
