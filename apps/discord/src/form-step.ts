/** Where a person is in a form. It rides in the `custom_id` of a button or a modal, so any instance can go on. */
export interface FormStep {
  /** The `value` of the button that opens the form. */
  button: string;
  /** From 0. */
  page: number;
  /** The question was asked in plain sight, and so its answer is, though the notes on the way are ephemeral. */
  inSight: boolean;
}

export function idOfStep({ button, page, inSight }: FormStep): string {
  return `form/${page}/${Number(inSight)}/${button}`;
}

/** Undefined for the id of an ordinary button. */
export function stepOf(id: string): FormStep | undefined {
  const [, page, inSight, button] = /^form\/(\d+)\/([01])\/(.+)$/s.exec(id) ?? [];
  return button ? { button, page: Number(page), inSight: inSight === "1" } : undefined;
}
