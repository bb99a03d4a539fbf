import { LIFETIMES, LIMITS } from "../base/limits.ts";
import { FormSheet } from "../dialogue/form-sheet.ts";
import type {
  FormRefusal,
  FormRequest,
  FormSubmission,
  FormValues,
  OpenedForm,
  SubmittedForm,
} from "../model/form-view.ts";
import { isTooLong, parseFormPress } from "../model/message.ts";
import { belongsTo, type SessionId } from "../model/session-id.ts";
import { inLanguage } from "../model/skill/in-language.ts";
import { sessionIn } from "../ports/store.ts";
import { type Voice, voiceFor } from "../reply/voice.ts";
import type { TurnParts } from "./parts.ts";

type FormParts = Pick<TurnParts, "store" | "registry" | "settings" | "clock">;

/** A submission that was turned back, for a platform that had to close the form. It holds no secret. */
interface RejectedEntry {
  entered: FormValues;
  errors: Record<string, string>;
}

interface Found {
  kind: "found";
  session: SessionId;
  form: string;
  sheet: FormSheet;
  voice: Voice;
  /** Names the question too, so that a new one starts from the call's values. */
  attemptKey: string;
}

/** A platform waits for these two, so they only read the session. The values then take the way of any message. */
export async function openForm(parts: FormParts, request: FormRequest): Promise<OpenedForm> {
  const found = await find(parts, request);
  if (found.kind === "refused") return found;
  const attempt = await parts.store.records.get<RejectedEntry>(found.attemptKey);
  return { kind: "form", form: found.sheet.view(attempt?.entered, attempt?.errors) };
}

export async function submitForm(parts: FormParts, submission: FormSubmission): Promise<SubmittedForm> {
  const { store, clock } = parts;
  const { button: _, typesNumbers: __, values, ...origin } = submission;
  const found = await find(parts, submission);
  if (found.kind === "refused") return found;
  const { session, form, sheet, voice, attemptKey } = found;
  if (isTooLong(Object.values(values).flat().join("")))
    return { kind: "refused", message: voice.label("tooLong", { limit: LIMITS.messageCharacters }) };

  // A form that shows some of the fields at a time gives the others as they were last entered.
  const entered = { ...(await store.records.get<RejectedEntry>(attemptKey))?.entered, ...values };
  const { changes, errors } = sheet.read(entered, clock.now());
  if (Object.keys(errors).length > 0) {
    const attempt = { entered: sheet.withoutSecrets(entered), errors };
    await store.records.set<RejectedEntry>(attemptKey, attempt, LIFETIMES.dialogue);
    return { kind: "invalid", form: sheet.view(attempt.entered, errors), message: Object.values(errors).join(" ") };
  }
  const content = { kind: "filled" as const, form, params: changes };
  await store.sessions.append(session, { ...origin, content, receivedAt: clock.now() });
  await store.wakeups.wake(session);
  await store.records.take(attemptKey);
  return { kind: "accepted" };
}

async function find(parts: FormParts, request: FormRequest): Promise<Found | FormRefusal> {
  const { button, sender, address, typesNumbers } = request;
  const { store, registry, settings } = parts;
  const refusal = (phrase: "foreignButton" | "staleForm", earlier?: string): FormRefusal => ({
    kind: "refused",
    message: voiceFor(settings, { earlier, locale: sender.locale }).label(phrase),
  });
  const pressed = parseFormPress(button);
  if (!pressed) return refusal("staleForm");
  if (!belongsTo(pressed.session, sender.id, address.platform)) return refusal("foreignButton");

  const session = sessionIn(await store.sessions.load(pressed.session));
  const task = session?.tasks.find(({ form }) => form?.id === pressed.form);
  const versions = task && (await registry.catalogue()).histories.get(task.skill)?.versions;
  const skill = versions?.find(({ version }) => version === task?.version);
  if (!task?.form || !skill) return refusal("staleForm", session?.language);

  const voice = voiceFor(settings, { earlier: session?.language });
  // Discord tells a locale with a press, and none with the message that led to the question.
  const form = { ...task.form, locale: sender.locale ?? task.form.locale, typesNumbers };
  const sheet = new FormSheet(voice, inLanguage(skill, voice.language), { ...task, form });
  const attemptKey = `form-attempt:${pressed.session}:${task.prompt.nonce}`;
  return { kind: "found", ...pressed, sheet, voice, attemptKey };
}
