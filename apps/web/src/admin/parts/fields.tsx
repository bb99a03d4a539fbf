import { Search } from "lucide-react";
import { type ReactNode, useId } from "react";
import styles from "./fields.module.css";

interface FieldProps {
  label: string;
  hint?: ReactNode;
  /** Is given what ties the control to its label and hint. */
  children(control: { id: string; "aria-describedby": string | undefined }): ReactNode;
}

export function Field({ label, hint, children }: FieldProps) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export interface Choice<T extends string> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onChange(value: T): unknown;
}

export function Select<T extends string>({ label, value, options, onChange }: Choice<T>) {
  // A value from the address may be none of the options, and must not look like the first.
  const all = options.some(([each]) => each === value) ? options : [...options, [value, value] as const];
  return (
    <Field label={label}>
      {(control) => (
        <select {...control} value={value} onChange={({ target }) => onChange(all[target.selectedIndex]?.[0] ?? value)}>
          {all.map(([each, text]) => (
            <option key={each} value={each}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few options, all in view. */
export function Segments<T extends string>({ label, value, options, onChange }: Choice<T>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.segments}>
      {options.map(([each, text]) => (
        <label key={each}>
          <input type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
          {text}
        </label>
      ))}
    </div>
  );
}

interface TextProps {
  label: string;
  value: string;
  onChange(value: string): unknown;
  placeholder?: string;
  hint?: ReactNode;
  suggestions?: readonly string[];
}

export function TextField({ label, hint, value, onChange, placeholder, suggestions }: TextProps) {
  const list = useId();
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <>
          <input
            {...control}
            {...{ value, placeholder }}
            list={suggestions && list}
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            onChange={(event) => onChange(event.target.value)}
          />
          {suggestions && (
            <datalist id={list}>
              {suggestions.map((each) => (
                <option key={each} value={each} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Field>
  );
}

/** Shows the browser's local time. The value is an ISO time, which means the same to whoever is sent the address. */
export function TimeField({ label, value, onChange }: Pick<TextProps, "label" | "value" | "onChange">) {
  const at = new Date(value);
  const local = Number.isNaN(+at) ? "" : new Date(+at - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  return (
    <Field label={label}>
      {(control) => (
        <input
          {...control}
          type="datetime-local"
          min="0001-01-01T00:00"
          max="9999-12-30T00:00"
          value={local}
          onChange={({ target }) => onChange(target.value && new Date(target.value).toISOString())}
        />
      )}
    </Field>
  );
}

export function SearchBox({ label, value, onChange }: Pick<TextProps, "label" | "value" | "onChange">) {
  return (
    <div className={styles.search}>
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}

/** Controls in a row that wraps. */
export function Controls({ children }: { children: ReactNode }) {
  return <div className={styles.controls}>{children}</div>;
}
