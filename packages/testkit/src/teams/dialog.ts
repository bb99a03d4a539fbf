import { z } from "zod";
import type { ShownField, ShownForm } from "../emulator.ts";
import { cardSchema, draw } from "./cards.ts";
import type { Tenant } from "./tenant.ts";

const common = { id: z.string(), label: z.string(), separator: z.boolean().optional() };
const input = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("Input.Text"),
    ...common,
    value: z.string().optional(),
    isMultiline: z.boolean().optional(),
  }),
  z.object({ type: z.literal("Input.Number"), ...common, value: z.number().optional() }),
  z.object({ type: z.literal("Input.Date"), ...common, value: z.iso.date().optional() }),
  z.object({ type: z.literal("Input.Time"), ...common, value: z.iso.time({ precision: -1 }).optional() }),
  z.object({
    type: z.literal("Input.ChoiceSet"),
    ...common,
    value: z.string().optional(),
    choices: z.array(z.object({ title: z.string(), value: z.string() })),
  }),
]);
const remark = z.object({
  type: z.literal("RichTextBlock"),
  inlines: z.array(z.object({ text: z.string(), color: z.string().optional() })),
});
const group = z.object({ type: z.literal("Container"), items: cardSchema.shape.body });
const formSchema = cardSchema.extend({
  body: z.array(z.union([input, remark, group])),
  actions: z.tuple([z.object({ type: z.literal("Action.Submit"), title: z.string().min(1), data: z.looseObject({}) })]),
});

const card = z.object({ contentType: z.literal("application/vnd.microsoft.card.adaptive"), content: z.unknown() });
const answerSchema = z.object({
  task: z.discriminatedUnion("type", [
    z.object({ type: z.literal("continue"), value: z.object({ title: z.string(), card }) }),
    z.object({ type: z.literal("message"), value: z.string() }),
  ]),
});

type Input = z.infer<typeof input>;

const CONTROLS = {
  "Input.Text": "text",
  "Input.Number": "number",
  "Input.Date": "date",
  "Input.Time": "time",
} as const;

/** A dialog on one person's screen. */
export interface Dialog {
  /** Sends a `task/submit`, and gives the bot's answer. */
  submit(data: object): Promise<unknown>;
  notify(text: string): void;
}

/** What Teams shows for the bot's answer to a `task/fetch` or a `task/submit`. Without one, the dialog closes. */
export function showDialog(tenant: Tenant, answer: unknown, dialog: Dialog): ShownForm | undefined {
  if (answer === undefined) return undefined;
  const { task } = answerSchema.parse(answer);
  if (task.type === "message") return void dialog.notify(task.value);
  tenant.cards.push(task.value.card.content);
  const { body, actions } = formSchema.parse(task.value.card.content);

  const rows: { input: Input; field: ShownField }[] = [];
  let heading = "";
  for (const element of body) {
    if ("separator" in element) heading = "";
    if (element.type === "Container") heading = draw(element.items, { rows: [], buttons: [] });
    else if (element.type !== "RichTextBlock") rows.push({ input: element, field: fieldOf(element, heading) });
    else if (element.inlines[0]?.color === "Attention") {
      const { field } = rows.at(-1) ?? {};
      if (field) field.error = (field.error ?? "") + element.inlines.map(({ text }) => text).join("");
    }
  }

  return {
    title: task.value.title,
    fields: rows.map(({ field }) => field),
    async submit(values) {
      const entered = new Map(rows.map(({ input }) => [input.id, String(input.value ?? "")]));
      for (const [label, value] of Object.entries(values)) {
        const row = rows.find(({ field }) => field.label.includes(label));
        if (!row) throw new Error(`The form has no field "${label}".`);
        entered.set(row.input.id, enter(row.input, [value].flat()));
      }
      // Teams leaves out what is blank.
      const data = { ...actions[0].data, ...Object.fromEntries([...entered].filter(([, text]) => text !== "")) };
      return showDialog(tenant, await dialog.submit(data), dialog);
    },
  };
}

function fieldOf(input: Input, heading: string): ShownField {
  const field = { label: heading ? `${heading}: ${input.label}` : input.label, error: undefined };
  if (input.type !== "Input.ChoiceSet") {
    const control = input.type === "Input.Text" && input.isMultiline ? "multiline" : CONTROLS[input.type];
    return { ...field, control, options: [], value: String(input.value ?? "") };
  }
  const chosen = input.choices.filter(({ value }) => input.value?.split(",").includes(value));
  const [options, value] = [input.choices.map(({ title }) => title), chosen.map(({ title }) => title).join(", ")];
  return { ...field, control: "choice", options, value };
}

/** Each value is one text, that of several choices too. */
function enter(input: Input, values: string[]): string {
  if (input.type !== "Input.ChoiceSet") return values.join();
  const chosen = values.filter(Boolean).map((label) => {
    const choice = input.choices.find(({ title }) => title === label);
    if (!choice) throw new Error(`"${input.label}" has no option "${label}".`);
    return choice.value;
  });
  return chosen.join();
}
