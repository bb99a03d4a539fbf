import type { FormField, FormValues, FormView, OpenedForm, SubmittedForm } from "@skillway/server";
import { useRef, useState } from "react";
import { newId } from "../api.ts";

export interface Form<Button = never> {
  /** Undefined while no form is open. */
  shown: FormView | undefined;
  /** What the person has entered. It is in memory alone, as it may hold a secret. */
  entered: FormValues;
  /** Why it couldn't be opened or sent. */
  failure: string | undefined;
  busy: boolean;
  open(button: Button): void;
  enter(field: FormField, value: FormValues[string]): void;
  /** Shows these errors, by field id, in place of any others. */
  fault(errors: Map<string, string>): void;
  submit(): void;
  close(): void;
}

interface Parts<Button> {
  open(button: Button): Promise<OpenedForm>;
  submit(button: Button, id: string, values: FormValues): Promise<SubmittedForm>;
  reasonOf(error: unknown): string;
  onSent(): void;
}

/** The form that a button opens. Closed by mistake and opened again, it still has what was entered. */
export function useForm<Button extends { value: string }>(parts: Parts<Button>): Form<Button> {
  const [button, setButton] = useState<Button>();
  const [shown, setShown] = useState<FormView>();
  const [entered, setEntered] = useState<FormValues>({});
  const [failure, setFailure] = useState<string>();
  const [busy, setBusy] = useState(false);
  /** It stays the same until the server has answered, so that trying again can't submit twice. */
  const attempt = useRef<string>(undefined);

  async function ask(request: () => Promise<OpenedForm | SubmittedForm>) {
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    try {
      const answer = await request();
      attempt.current = undefined;
      if (answer.kind === "refused") setFailure(answer.message);
      else if (answer.kind !== "accepted") setShown(answer.form);
      else {
        setShown(undefined);
        setEntered({});
        // Once the dialog has given the focus back.
        setTimeout(parts.onSent);
      }
    } catch (error) {
      setFailure(parts.reasonOf(error));
    }
    setBusy(false);
  }

  return {
    shown,
    entered,
    failure,
    busy,
    open: (pressed) =>
      ask(() => {
        if (pressed.value !== button?.value) setEntered({});
        setButton(pressed);
        return parts.open(pressed);
      }),
    enter: ({ id }, value) => setEntered((before) => ({ ...before, [id]: value })),
    fault: (errors) =>
      setShown(shown && { ...shown, fields: shown.fields.map((field) => ({ ...field, error: errors.get(field.id) })) }),
    submit() {
      if (!button || !shown) return;
      attempt.current ??= newId();
      const id = attempt.current;
      ask(() => parts.submit(button, id, valuesOf(shown, entered)));
    },
    close() {
      setShown(undefined);
      setFailure(undefined);
    },
  };
}

function valuesOf({ fields }: FormView, entered: FormValues): FormValues {
  return Object.fromEntries(fields.map(({ id, value }) => [id, entered[id] ?? value ?? ""]));
}
