import { digest, type FormValues, type FormView, type Inbox, type Incoming, MINUTE } from "@skillway/core";
import type { AdapterParts } from "@skillway/core/adapter-kit";
import type { APIInteractionResponse, APIModalSubmission } from "discord.js";
import type { Interaction } from "./address.ts";
import type { Rest } from "./api.ts";
import { type FormStep, idOfStep } from "./form-step.ts";
import { RESPONSE, respondTo } from "./interactions.ts";
import { modalOf, pagesOf, valuesOf } from "./modal.ts";
import { renderNote } from "./render.ts";

/** How long the earlier pages of a form wait for the last. */
const PAGES_KEPT = 30 * MINUTE;

/** A press that opens a modal, or a modal that is submitted. */
export interface FormEvent extends Pick<Incoming, "id" | "sender" | "address"> {
  interaction: Interaction;
  step: FormStep;
  submitted: APIModalSubmission | undefined;
}

/**
 * Forms as modals. Discord closes a modal when it is submitted, and allows no other in answer. So its errors, or its
 * next page, come as an ephemeral note with a button that opens one.
 */
export class Forms {
  constructor(
    private readonly rest: Rest,
    private readonly records: AdapterParts["records"],
  ) {}

  async take(event: FormEvent, inbox: Inbox): Promise<void> {
    // Every instance gets the event. A second one would find the question answered, and might say so first.
    if (!(await this.records.add(`discord:form-event:${event.id}`, true, MINUTE))) return;
    await respondTo(this.rest, event.interaction, await this.#responseTo(event, inbox));
  }

  async #responseTo(event: FormEvent, inbox: Inbox): Promise<APIInteractionResponse> {
    const { id, sender, address, step, submitted } = event;
    const request = { sender, address, button: step.button, typesNumbers: true } as const;
    const opened = await inbox.openForm(request);
    if (opened.kind === "refused") return note(opened.message);

    const { form } = opened;
    const pages = pagesOf(form).length;
    const key = `discord:form-pages:${digest([sender.id, step.button])}`;
    const earlier = step.page === 0 ? {} : await this.records.get<FormValues>(key);
    // Without its earlier pages the form starts again, as it must not be sent with their changes missing.
    const start = { ...step, page: 0 };
    if (!submitted) return { type: RESPONSE.modal, data: modalOf(form, earlier && step.page < pages ? step : start) };
    if (!earlier) return goOn(form, start);

    const values = { ...earlier, ...valuesOf(submitted, form) };
    if (step.page + 1 < pages) {
      await this.records.set(key, values, PAGES_KEPT);
      return goOn(form, { ...step, page: step.page + 1 });
    }
    const outcome = await inbox.submitForm({ ...request, id, values });
    if (pages > 1) await this.records.take(key);
    if (outcome.kind === "accepted") return { type: RESPONSE.showNothing };
    if (outcome.kind === "refused") return note(outcome.message);
    return note(outcome.message, { label: `✏️ ${form.title}`, id: idOfStep(start) });
  }
}

/** It has no words but the form's own, which are in the person's language. */
function goOn(form: FormView, step: FormStep): APIInteractionResponse {
  const pages = pagesOf(form);
  const labels = pages[step.page]?.map(({ label }) => label).join(", ");
  return note(`${form.title}: ${labels}`, { label: `→ ${step.page + 1}/${pages.length}`, id: idOfStep(step) });
}

function note(...parts: Parameters<typeof renderNote>): APIInteractionResponse {
  return { type: RESPONSE.message, data: renderNote(...parts) };
}
