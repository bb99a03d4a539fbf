import type { FormField, FormValues } from "@skillway/server";
import { CircleAlert, Eye, EyeOff } from "lucide-react";
import { type ChangeEvent, useId, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { WORDS } from "../../ui/words.ts";
import styles from "./form.module.css";

interface FieldProps {
  field: FormField;
  value: FormValues[string];
  onChange(value: FormValues[string]): void;
}

/** What ties a control to its label, its hint and its error. */
type Ties = { id: string; name: string; required: boolean; "aria-invalid": boolean; "aria-describedby": string };

export function Field(props: FieldProps) {
  const { field, value, onChange } = props;
  const { label, hint, error, required, control } = field;
  const id = useId();
  const ties = { id, name: field.id, required, "aria-invalid": Boolean(error), "aria-describedby": `${id}-notes` };
  const title = (
    <>
      {label} {!required && <small>({WORDS.optional})</small>}
    </>
  );
  const notes = (
    <div id={ties["aria-describedby"]} className={styles.notes}>
      {error && (
        <p className={styles.error}>
          <CircleAlert /> {error}
        </p>
      )}
      {hint && <p>{hint}</p>}
    </div>
  );

  if (control.kind !== "choice" || !control.multiple) {
    return (
      <div className={styles.field}>
        <label htmlFor={id}>{title}</label>
        <Control {...props} ties={ties} />
        {notes}
      </div>
    );
  }

  const chosen = [value].flat().filter(Boolean);
  return (
    <fieldset className={styles.field} aria-describedby={ties["aria-describedby"]}>
      <legend>{title}</legend>
      {control.options.map(({ label, value }) => (
        <label key={value} className={styles.option}>
          <input
            type="checkbox"
            name={field.id}
            aria-invalid={ties["aria-invalid"]}
            checked={chosen.includes(value)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, value] : chosen.filter((each) => each !== value))
            }
          />
          {label}
        </label>
      ))}
      {notes}
    </fieldset>
  );
}

function Control({ field: { control }, value, onChange, ties }: FieldProps & { ties: Ties }) {
  const [revealed, setRevealed] = useState(false);
  const text = [value].flat()[0] ?? "";
  const typed = {
    ...ties,
    value: text,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(target.value),
  };

  switch (control.kind) {
    case "choice":
      return (
        <select {...ties} value={text} onChange={({ target }) => onChange(target.value ? [target.value] : [])}>
          <option value="">{WORDS.choose}</option>
          {control.options.map(({ label, value }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      );
    case "date":
    case "time":
      return <input {...typed} type={control.kind} />;
    case "number":
      // A box of the type "number" drops what it can't read without a word, and so turns "1,5" into 15.
      return <input {...typed} inputMode={control.integer ? "numeric" : "decimal"} />;
    case "text": {
      // Some browsers check spelling on their maker's servers.
      const unchecked = control.secret && { spellCheck: false, autoCapitalize: "off", autoCorrect: "off" };
      // A box of one line would drop the line breaks of a value that has them.
      if (control.multiline || text.includes("\n")) return <textarea {...typed} {...unchecked} rows={5} dir="auto" />;
      if (!control.secret) return <input {...typed} inputMode={control.format} dir="auto" />;
      return (
        <div className={styles.secret}>
          <input {...typed} {...unchecked} type={revealed ? "text" : "password"} autoComplete="one-time-code" />
          <Button
            look="quiet"
            round
            aria-label={WORDS.showSecret}
            aria-pressed={revealed}
            onClick={() => setRevealed(!revealed)}
          >
            {revealed ? <EyeOff /> : <Eye />}
          </Button>
        </div>
      );
    }
  }
}
