import type { FormField, FormView } from "@skillway/server";
import { type SyntheticEvent, useEffect, useRef } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { WORDS } from "../../ui/words.ts";
import { Field } from "./field.tsx";
import styles from "./form.module.css";
import type { Form } from "./use-form.ts";

export function FormDialog({ form }: { form: Form }) {
  const { shown, entered, failure, busy } = form;
  const element = useRef<HTMLFormElement>(null);

  // A screen reader then reads the field with its error, and a phone scrolls to it.
  useEffect(() => {
    const first = shown && (shown.fields.find(({ error }) => error) ?? shown.fields.find(isWanted) ?? shown.fields[0]);
    if (first) element.current?.querySelector<HTMLElement>(`[name="${CSS.escape(first.id)}"]`)?.focus();
  }, [shown]);

  if (!shown) return null;

  function submit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    // A date that is half entered has no value, and would pass for one that was left blank.
    const partial = [...event.currentTarget.querySelectorAll("input")].filter(({ validity }) => validity.badInput);
    if (partial.length === 0) form.submit();
    else form.fault(new Map(partial.map(({ name }) => [name, WORDS.incomplete])));
  }

  const fieldOf = (field: FormField) => (
    <Field
      key={field.id}
      field={field}
      value={entered[field.id] ?? field.value ?? ""}
      onChange={(value) => form.enter(field, value)}
    />
  );
  return (
    <Dialog title={shown.title} closeLabel={WORDS.close} onClose={form.close}>
      {/* With autocomplete, the browser would keep what is typed. */}
      <form ref={element} className={styles.form} noValidate autoComplete="off" aria-busy={busy} onSubmit={submit}>
        {groupsOf(shown).map(({ group, fields }) =>
          group ? (
            <fieldset key={fields[0]?.id} className={styles.group}>
              <legend>{group}</legend>
              {fields.map(fieldOf)}
            </fieldset>
          ) : (
            fields.map(fieldOf)
          ),
        )}
        <footer>
          {failure && <p role="alert">{failure}</p>}
          <Button onClick={form.close}>{shown.labels.cancel}</Button>
          <Button type="submit" look="primary" aria-disabled={busy}>
            {shown.labels.submit}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

const isWanted = ({ required, value }: FormField) => required && !value?.length;

function groupsOf(view: FormView) {
  const groups: { group: string | undefined; fields: FormField[] }[] = [];
  for (const field of view.fields) {
    const last = groups.at(-1);
    if (last && last.group === field.group) last.fields.push(field);
    else groups.push({ group: field.group, fields: [field] });
  }
  return groups;
}
