import { randomId } from "../base/json.ts";
import { paragraphs } from "../base/markdown.ts";
import type { NeedsInput } from "../call/preparation.ts";
import type { Call } from "../model/call.ts";
import type { OpenForm, Prompt, Task } from "../model/task.ts";
import { MOST_OPTIONS } from "../params/form-controls.ts";
import { labelProblem } from "../reply/problems.ts";
import type { Voice } from "../reply/voice.ts";
import type { TurnContext } from "./context.ts";
import { editableFields } from "./form-sheet.ts";

/** A call's question, and what it says is wrong, by parameter. */
export interface CallQuestion {
  awaiting: Task["awaiting"];
  prompt: Prompt;
  errors?: Record<string, string>;
}

/**
 * Adds a form to a question where typing would be awkward: for several values, a long text or a secret. A confirmation
 * gets one to edit in. The form keeps its id through the call's questions, so one that is open stays good.
 */
export async function withForm(
  context: TurnContext,
  { skill }: Call,
  earlier: OpenForm | undefined,
  { awaiting, prompt, errors = {} }: CallQuestion,
): Promise<{ prompt: Prompt; form?: OpenForm | undefined }> {
  if (!context.place.capabilities.forms || awaiting.kind === "connection") return { prompt };
  const fields = editableFields({ input: skill.input, options: {} });
  const isEditing = awaiting.kind === "confirmation";
  const wanted = isEditing ? fields : fields.filter(({ name }) => awaiting.missing.includes(name));
  const isAwkward = wanted.length > 1 || wanted.some((field) => field.isSensitive || field.schema["x-multiline"]);
  const isOffered = isAwkward || (wanted.length > 0 && (isEditing || earlier !== undefined));
  if (!isOffered) return { prompt, form: earlier };

  const { options } = await context.formOf(skill);
  const pickable = Object.entries(options).filter(([, { length } = []]) => length > 0 && length <= MOST_OPTIONS);
  const { timezone, locale } = context.situation;
  const form = { id: earlier?.id ?? randomId(), options: Object.fromEntries(pickable), errors, timezone, locale };
  const asksSecret = !isEditing && wanted.some((field) => field.isSensitive && awaiting.asked.includes(field.name));
  const markdown = paragraphs(prompt.markdown, asksSecret && context.say("secretInForm"));
  const label = context.voice.label(isEditing ? "edit" : "openForm");
  return { form, prompt: { ...prompt, markdown, form: { id: form.id, label } } };
}

export function errorsOf(voice: Voice, { call, problems, question }: NeedsInput): Record<string, string> {
  const wrong = problems.map((problem) => [problem.param, labelProblem(voice, call.skill, problem)]);
  return Object.fromEntries(question?.message ? [[question.param, question.message]] : wrong);
}
