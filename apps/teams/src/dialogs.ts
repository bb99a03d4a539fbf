import type { FormView, Inbox, Incoming } from "@skillway/core";
import { z } from "zod";
import { formCard, readForm } from "./form-card.ts";
import { withoutTags } from "./text-runs.ts";

const LONGEST_TITLE = 100;
const LONGEST_NOTICE = 1000;

const requestSchema = z.object({ data: z.unknown() });
const openingSchema = z.object({ form: z.string() });

type Sender = Omit<Incoming, "content">;

/**
 * Answers a `task/fetch`. A dialog is on the screen of the one who pressed, and what they enter travels in an invoke,
 * so nothing of a form is ever in the chat.
 */
export async function openForm(inbox: Inbox, { sender, address }: Sender, value: unknown) {
  const button = openingSchema.safeParse(dataOf(value)).data?.form;
  if (button === undefined) return undefined;
  const opened = await inbox.openForm({ sender, address, button });
  return opened.kind === "form" ? dialog(opened.form, button) : notice(opened.message);
}

/** Answers a `task/submit`. With no answer, the dialog closes. */
export async function submitForm(inbox: Inbox, { id, sender, address, writtenAt }: Sender, value: unknown) {
  const entered = readForm(dataOf(value));
  if (!entered) return undefined;
  const submitted = await inbox.submitForm({ id, sender, address, writtenAt, ...entered });
  if (submitted.kind === "accepted") return undefined;
  return submitted.kind === "invalid" ? dialog(submitted.form, entered.button) : notice(submitted.message);
}

function dataOf(value: unknown): unknown {
  return requestSchema.safeParse(value).data?.data;
}

function dialog(form: FormView, button: string) {
  const title = withoutTags(form.title, LONGEST_TITLE);
  const height = form.fields.length > 4 ? "large" : "medium";
  return { task: { type: "continue", value: { title, height, width: "medium", card: formCard(form, button) } } };
}

function notice(text: string) {
  return { task: { type: "message", value: withoutTags(text, LONGEST_NOTICE) } };
}
