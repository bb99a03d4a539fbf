import type { Incoming } from "./fragment.ts";

export interface FormOption {
  /** Plain text, at most 75 characters. */
  label: string;
  /** Opaque, at most 10 characters. */
  value: string;
}

/** What a field is entered with. Any field may be shown as a text box instead: what is typed is read as in chat. */
export type Control =
  | { kind: "text"; multiline: boolean; secret: boolean; format?: "email" | "url" | undefined }
  | { kind: "number"; integer: boolean }
  /** Its value is `YYYY-MM-DD`. */
  | { kind: "date" }
  /** Its value is `HH:MM`. */
  | { kind: "time" }
  /** At most 100 options. A yes or no is a choice too, so that it can be left open. */
  | { kind: "choice"; options: FormOption[]; multiple: boolean };

/** All of its words are plain text. */
export interface FormField {
  /** Opaque, at most 10 characters. */
  id: string;
  label: string;
  /** The label of the nested object that it is part of. The fields of a group are next to each other. */
  group?: string | undefined;
  hint?: string | undefined;
  required: boolean;
  control: Control;
  /** What is known so far: a text, or the `value` of each chosen option. A secret is never given back. */
  value?: string | string[] | undefined;
  /** What is wrong with the value that was last given. */
  error?: string | undefined;
}

/** A call's values as a form, in the person's language. */
export interface FormView {
  title: string;
  /** Where the platform has too little room, those that are required or have an `error` matter most. */
  fields: FormField[];
  labels: { submit: string; cancel: string };
}

/** By field id. An empty value clears its field, and a field that is left out keeps its value. */
export type FormValues = Record<string, string | string[]>;

/** A press of a button that `opensForm`. */
export interface FormRequest extends Pick<Incoming, "sender" | "address"> {
  /** The button's `value`. */
  button: string;
  /** A `number` is shown as a text box, and so is written as the person's locale has it, and read as in chat. */
  typesNumbers?: true | undefined;
}

export interface FormSubmission extends FormRequest, Pick<Incoming, "id" | "writtenAt"> {
  values: FormValues;
}

/** The form is someone else's, or its question is no longer open. `message` says so in plain text, for them alone. */
export interface FormRefusal {
  kind: "refused";
  message: string;
}

export type OpenedForm = { kind: "form"; form: FormView } | FormRefusal;

export type SubmittedForm =
  /** The values are stored. The reply comes as a message. */
  | { kind: "accepted" }
  /**
   * `form` has the values as given, without secrets, and an `error` on each field at fault. The button opens the same
   * from now on, for a platform that can't keep a form open. `message` names all the errors, in plain text.
   */
  | { kind: "invalid"; form: FormView; message: string }
  | FormRefusal;
