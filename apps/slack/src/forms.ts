import {
  type Address,
  escapeMarkdown,
  type FormRequest,
  type FormSubmission,
  type Inbox,
  messageOf,
  type OpenedForm,
  randomId,
  SECOND,
} from "@skillway/core";
import { type Parts, type WebClient, within } from "./api.ts";
import { renderForm, renderNotice } from "./modal.ts";
import type { Sender } from "./outbound.ts";

/** A press may open a modal for three seconds, of which the way here and back takes a part. */
const FORM_WAIT = SECOND;

export interface FormPress {
  request: FormRequest;
  trigger: string;
  /** Of the button. */
  label: string;
}

/** What a modal carries from the press to the submission, which any instance may get. Slack shows it to nobody. */
export interface FormContext {
  button: string;
  address: Address;
}

/** Forms, as modals. */
export class Forms {
  constructor(
    private readonly client: WebClient,
    private readonly sender: Sender,
    private readonly parts: Parts,
  ) {}

  /** Resolves once something is in sight. A form that is slow in coming takes the place of a waiting modal. */
  async open(inbox: Inbox, { request, trigger, label }: FormPress): Promise<void> {
    const { client, parts } = this;
    const viewOf = (opened: OpenedForm) =>
      opened.kind === "form" ? renderForm(opened.form, contextOf(request)) : renderNotice(label, opened.message);
    const opening = inbox.openForm(request);
    const opened = await within(parts.clock, FORM_WAIT, opening);
    if (opened?.kind === "refused") return this.#refuse(request, opened.message);

    const first = opened ? viewOf(opened) : renderNotice(label, "…");
    const { view } = await client.views.open({ trigger_id: trigger, view: first });
    if (opened) return;
    opening
      .then((late) => client.views.update({ view_id: view?.id ?? "", view: viewOf(late) }))
      .catch((error) => parts.logger.warn({ cause: messageOf(error) }, "A form couldn't be shown"));
  }

  /** Resolves to what the modal does next. With nothing, it closes. */
  async submit(inbox: Inbox, submission: FormSubmission, title: string): Promise<object | undefined> {
    const result = await inbox.submitForm(submission);
    if (result.kind === "accepted") return undefined;
    if (result.kind === "refused") return { response_action: "update", view: renderNotice(title, result.message) };

    const faulty = result.form.fields.filter(({ error }) => error);
    if (faulty.length > 0 && faulty.every(({ id }) => id in submission.values)) {
      return { response_action: "errors", errors: Object.fromEntries(faulty.map(({ id, error }) => [id, error])) };
    }
    // Slack can put an error only beside a field that it is showing.
    return { response_action: "update", view: renderForm(result.form, contextOf(submission), result.message) };
  }

  async #refuse({ address, sender }: FormRequest, message: string): Promise<void> {
    const outgoing = { id: randomId(), address, to: sender.id, createdAt: this.parts.clock.now(), attempts: 0 };
    await this.sender.send({ ...outgoing, markdown: escapeMarkdown(message), buttons: [], private: true });
  }
}

function contextOf({ button, address }: FormRequest): string {
  return JSON.stringify({ button, address } satisfies FormContext);
}
