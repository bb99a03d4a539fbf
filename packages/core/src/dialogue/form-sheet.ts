import { digest, type Json, type JsonObject, leavesOf, valueAt } from "../base/json.ts";
import type { Form } from "../model/form.ts";
import type { FormField, FormValues, FormView } from "../model/form-view.ts";
import { capitalised } from "../model/skill/label.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { isWrapper, parametersOf } from "../model/skill/parameters.ts";
import type { OpenForm, Task } from "../model/task.ts";
import { type Field, fieldsOf } from "../params/field.ts";
import { type Editor, type Entered, type EntryContext, editorOf } from "../params/form-controls.ts";
import { review } from "../params/review.ts";
import { labelProblem } from "../reply/problems.ts";
import type { Voice } from "../reply/voice.ts";
import { withoutDropped } from "./earlier-values.ts";
import { withChoicesWorded } from "./prompts.ts";

/** An imported operation may take hundreds. Those left out can still be typed in chat. */
const MOST_PARAMETERS = 20;

/** One parameter of a form. */
interface SheetRow {
  field: Field;
  editor: Editor;
  /** One for each of the editor's controls. */
  ids: string[];
  shown: Entered[];
  /** It has a value, which isn't shown. */
  isWithheld: boolean;
}

/** An object isn't among them, as its own fields stand for it. */
export function editableFields(form: Form): Field[] {
  const declared = parametersOf(form.input);
  return fieldsOf(form).filter(({ name }) => !declared.get(name)?.parts.length);
}

/** A pending call as a form: what the person is shown, and what their entries mean. */
export class FormSheet {
  readonly #form: Form;
  readonly #rows: SheetRow[];

  constructor(
    private readonly voice: Voice,
    private readonly skill: Skill,
    private readonly task: Task & { form: OpenForm & EntryContext },
  ) {
    this.#form = withChoicesWorded(voice, skill, { input: skill.input, options: task.form.options });
    const missing = task.awaiting.kind === "params" ? task.awaiting.missing : [];
    const rows = editableFields(this.#form).map((field, place) => this.#rowOf(field, place));
    const rank = ({ field: { name, required, isAside } }: SheetRow) =>
      missing.includes(name) || required || this.#valueOf(name) !== undefined ? 0 : 1 + Number(isAside);
    const kept = rows.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_PARAMETERS);
    this.#rows = rows.filter((row) => kept.includes(row));
  }

  view(entered: FormValues = {}, errors = this.task.form.errors): FormView {
    const { voice } = this;
    const fields = this.#rows.flatMap(({ field, editor, ids, shown, isWithheld }) =>
      editor.controls.map((control, index): FormField => {
        const id = ids[index] ?? "";
        const value = entered[id] ?? shown[index] ?? "";
        const { label, group, hint } = this.#wordsOf(field);
        return {
          ...{ id, control, group, required: field.required && !isWithheld },
          label: index === 0 ? label : voice.label("timeOf", { label, timezone: this.task.form.timezone }),
          hint: isWithheld ? voice.label("secretKept") : index === 0 ? hint : undefined,
          value:
            value.length === 0 ? undefined : control.kind === "choice" && !control.multiple ? String(value) : value,
          error: index === 0 ? errors[field.name] : undefined,
        };
      }),
    );
    const labels = { submit: voice.label("submitForm"), cancel: voice.label("closeForm") };
    return { title: this.skill.title, fields, labels };
  }

  /** The values that were changed, by their dotted names, and what is wrong with those that the person could see. */
  read(entered: FormValues, now: number): { changes: JsonObject; errors: Record<string, string> } {
    const { voice, skill, task } = this;
    const submitted = this.#rows.filter(({ ids }) => ids.some((id) => Object.hasOwn(entered, id)));
    const changes = Object.fromEntries(submitted.flatMap((row) => changeOf(row, entered)));
    const params = withoutDropped(skill, { ...task.params, ...changes }, task);
    const { problems, missing } = review(params, this.#form, { ...task.form, now });

    const errors = submitted.flatMap(({ field }) => {
      const { name } = field;
      // A list too long for a picker wasn't kept, so only the turn can tell whether the value is on it.
      const isUnlisted = parametersOf(skill.input).get(name)?.schema["x-options"] && !field.live;
      const problem = problems.find(({ param }) => param === name);
      if (problem) return isUnlisted ? [] : [[name, labelProblem(voice, skill, problem)]];
      return missing.includes(name) ? [[name, voice.label("fillIn", field)]] : [];
    });
    return { changes, errors: Object.fromEntries(errors) };
  }

  withoutSecrets(entered: FormValues): FormValues {
    const open = this.#rows.flatMap(({ field, ids }) => (field.isSensitive ? [] : ids));
    return Object.fromEntries(Object.entries(entered).filter(([id]) => open.includes(id)));
  }

  #rowOf(field: Field, place: number): SheetRow {
    const { voice, task } = this;
    const truths = [true, false].map((value) => ({ value, label: voice.label(value ? "trueValue" : "falseValue") }));
    const editor = editorOf(field, field.kind === "boolean" ? truths : field.choices, task.form);
    const known = this.#valueOf(field.name);
    const isPicked = editor.controls[0]?.kind === "choice";
    const holdsSecret =
      !isPicked && leavesOf(known ?? null).some((text) => task.secrets?.some((each) => text.includes(each)));
    const isSecret = field.isSensitive || holdsSecret;
    const value = known ?? parametersOf(this.skill.input).get(field.name)?.schema.default;
    return {
      ...{ field, editor, ids: editor.controls.map((_, index) => `f${place}_${index}`) },
      shown: value === undefined || isSecret ? editor.controls.map(() => "") : editor.show(value),
      isWithheld: isSecret && known !== undefined,
    };
  }

  #valueOf(name: string): Json | undefined {
    return valueAt(this.task.params, parametersOf(this.skill.input).get(name)?.path ?? [name]) ?? undefined;
  }

  #wordsOf({ name, label }: Field): Pick<FormField, "label" | "group" | "hint"> {
    const declared = parametersOf(this.skill.input);
    const { path = [], schema } = declared.get(name) ?? {};
    const depth = path.slice(0, -1).findLastIndex((step) => !isWrapper(step));
    const group = declared.get(path.slice(0, depth + 1).join("."))?.label;
    const own =
      group && label.toLowerCase().startsWith(`${group.toLowerCase()} `) ? label.slice(group.length + 1) : label;
    return { label: capitalised(own), group: group && capitalised(group), hint: schema?.description };
  }
}

/** What was left as it was shown keeps its exact value, such as the seconds of a time. */
function changeOf({ field, editor, ids, shown }: SheetRow, entered: FormValues): [string, Json][] {
  const given = ids.map((id, index) => entered[id] ?? shown[index] ?? "");
  const plain = (values: Entered[]) => values.map((value) => [value].flat().filter((each) => each.trim() !== ""));
  if (digest(plain(given)) === digest(plain(shown))) return [];
  const isEmpty = plain(given).flat().length === 0;
  const lines = given.map((value) => (typeof value === "string" ? value.replace(/\r\n?/g, "\n") : value));
  return [[field.name, isEmpty ? null : editor.read(lines)]];
}
