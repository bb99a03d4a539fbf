import { z } from "zod";
import type { ShownField } from "../emulator.ts";
import { plainText, readBlocks, text } from "./blocks.ts";
import { type Args, Refusal, type Workspace } from "./workspace.ts";

const TRIGGER_LASTS = 3000;

const option = z.object({ text: plainText(75), value: text(150) });
const options = z.array(option).min(1).max(100);
const named = { action_id: text(255) };
const element = z.discriminatedUnion("type", [
  z.object({
    ...named,
    type: z.literal("plain_text_input"),
    multiline: z.boolean().optional(),
    initial_value: text(3000).optional(),
  }),
  z.object({ ...named, type: z.literal("email_text_input"), initial_value: z.email().optional() }),
  z.object({ ...named, type: z.literal("url_text_input"), initial_value: z.url().optional() }),
  z.object({
    ...named,
    type: z.literal("number_input"),
    is_decimal_allowed: z.boolean(),
    initial_value: z
      .string()
      .regex(/^-?\d+(\.\d+)?$/)
      .optional(),
  }),
  z.object({ ...named, type: z.literal("datepicker"), initial_date: z.iso.date().optional() }),
  z.object({ ...named, type: z.literal("timepicker"), initial_time: z.iso.time({ precision: -1 }).optional() }),
  z.object({ ...named, type: z.literal("static_select"), options, initial_option: option.optional() }),
  z.object({ ...named, type: z.literal("multi_static_select"), options, initial_options: options.optional() }),
]);
const input = z.object({
  type: z.literal("input"),
  block_id: text(255),
  label: plainText(2000),
  hint: plainText(2000).optional(),
  optional: z.boolean().optional(),
  element,
});
const section = z.object({ type: z.literal("section"), text: plainText(3000) });

const viewSchema = z
  .object({
    type: z.literal("modal"),
    title: plainText(24),
    submit: plainText(24).optional(),
    close: plainText(24).optional(),
    private_metadata: z.string().max(3000).optional(),
    blocks: z.array(z.discriminatedUnion("type", [input, section])).max(100),
  })
  .refine(
    ({ submit, blocks }) => submit || blocks.every(({ type }) => type !== "input"),
    "Inputs need a submit button",
  );
type View = z.infer<typeof viewSchema>;
type Input = z.infer<typeof input>;
type Entry = string | string[];

const CONTROLS: Partial<Record<Input["element"]["type"], ShownField["control"]>> = {
  number_input: "number",
  datepicker: "date",
  timepicker: "time",
  static_select: "choice",
  multi_static_select: "choice",
};

/** An open modal, with what its person has entered. A choice is held as its label. */
export class Modal {
  errors: Record<string, string> = {};
  readonly #entered = new Map<string, Entry>();

  constructor(
    readonly id: string,
    public view: View,
  ) {}

  get inputs(): Input[] {
    return this.view.blocks.filter((block) => block.type === "input");
  }

  /** What it says outside its fields. */
  get text(): string {
    return this.view.blocks.flatMap((block) => (block.type === "section" ? block.text.text : [])).join("\n");
  }

  get fields(): ShownField[] {
    return this.inputs.map((each) => {
      const { element, label, block_id } = each;
      const isLong = element.type === "plain_text_input" && element.multiline;
      return {
        label: label.text,
        control: CONTROLS[element.type] ?? (isLong ? "multiline" : "text"),
        options: "options" in element ? element.options.map(({ text }) => text.text) : [],
        value: this.#valuesOf(each).join(", "),
        error: this.errors[block_id],
      };
    });
  }

  /** False if Slack's own checks hold the form back, as they do for a required field that is empty. */
  enter(values: Record<string, Entry>): boolean {
    for (const [part, value] of Object.entries(values)) {
      const labelled = (matches: (label: string) => boolean) =>
        this.inputs.find(({ label }) => matches(label.text.toLowerCase()));
      const found =
        labelled((label) => label === part.toLowerCase()) ?? labelled((label) => label.includes(part.toLowerCase()));
      if (!found) throw new Error(`The form has no field "${part}".`);
      this.#entered.set(found.block_id, value);
    }
    const blank = this.inputs.filter((each) => !each.optional && this.#valuesOf(each).length === 0);
    this.errors = Object.fromEntries(blank.map(({ block_id }) => [block_id, "Please complete this required field."]));
    return blank.length === 0;
  }

  /** As `view.state.values` of a submission. */
  get state(): object {
    return Object.fromEntries(
      this.inputs.map((each) => [each.block_id, { [each.element.action_id]: stateOf(each, this.#valuesOf(each)) }]),
    );
  }

  #valuesOf(input: Input): string[] {
    return [this.#entered.get(input.block_id) ?? initialOf(input) ?? []].flat().filter(Boolean);
  }
}

function initialOf({ element }: Input): Entry | undefined {
  switch (element.type) {
    case "datepicker":
      return element.initial_date;
    case "timepicker":
      return element.initial_time;
    case "static_select":
      return element.initial_option?.text.text;
    case "multi_static_select":
      return element.initial_options?.map(({ text }) => text.text);
    default:
      return element.initial_value;
  }
}

function stateOf({ element }: Input, values: string[]): object {
  const { type } = element;
  const [value = null] = values;
  if (type === "datepicker") return { type, selected_date: value };
  if (type === "timepicker") return { type, selected_time: value };
  if (!("options" in element)) return { type, value };
  const chosen = values.map((label) => {
    const found = element.options.find(({ text }) => text.text === label);
    if (!found) throw new Error(`"${label}" isn't among the options.`);
    return found;
  });
  return type === "static_select" ? { type, selected_option: chosen[0] ?? null } : { type, selected_options: chosen };
}

export function readView(workspace: Workspace, raw: unknown): View {
  const { data, error } = viewSchema.safeParse(raw);
  return error ? workspace.violate(z.prettifyError(error), "invalid_arguments") : data;
}

export function open(workspace: Workspace, { trigger_id = "", view }: Args) {
  const trigger = workspace.triggers.get(trigger_id);
  if (!trigger) throw new Refusal("invalid_trigger_id");
  workspace.triggers.delete(trigger_id);
  if (workspace.clock.now() - trigger.at > TRIGGER_LASTS) {
    workspace.violate("A trigger_id lasts three seconds.", "expired_trigger_id");
  }
  const modal = new Modal(`V${workspace.nextTs()}`, readView(workspace, view));
  workspace.modals.set(trigger.user, modal);
  return { view: { id: modal.id } };
}

export function update(workspace: Workspace, { view_id, view }: Args) {
  const modal = [...workspace.modals.values()].find(({ id }) => id === view_id);
  if (!modal) throw new Refusal("not_found");
  modal.view = readView(workspace, view);
  return { view: { id: modal.id } };
}

export function validate(_: Workspace, { blocks, view }: Args) {
  if (blocks && "violation" in readBlocks(blocks)) throw new Refusal("invalid_blocks");
  if (!blocks && !viewSchema.safeParse(view).success) throw new Refusal("invalid_view");
  return {};
}
