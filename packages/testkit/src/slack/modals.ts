import { setTimeout } from "node:timers/promises";
import type { Person, ShownForm } from "../emulator.ts";
import { submissionEnvelope } from "./events.ts";
import type { Transport } from "./transports.ts";
import { readView } from "./views.ts";
import type { Workspace } from "./workspace.ts";

/** How long a person looks at a modal that is waiting for its form, in ms of real time. */
const PATIENCE = 10_000;

interface Response {
  response_action?: "errors" | "update";
  errors?: Record<string, string>;
  view?: unknown;
}

/** The form that this person has open, once it has come. */
export async function awaitForm(workspace: Workspace, transport: Transport, person: Person) {
  const deadline = Date.now() + PATIENCE;
  while (workspace.modals.get(person.id)?.text === "…" && Date.now() < deadline) await setTimeout(5);
  return formOf(workspace, transport, person);
}

function formOf(workspace: Workspace, transport: Transport, person: Person): ShownForm | undefined {
  const modal = workspace.modals.get(person.id);
  if (!modal?.view.submit) return undefined;
  return {
    title: modal.view.title.text,
    fields: modal.fields,
    async submit(values) {
      if (!modal.enter(values)) return formOf(workspace, transport, person);
      const ack = await transport.deliver(submissionEnvelope(person, modal), 0);
      if (!ack) throw new Error("The form's submission wasn't acknowledged.");
      const { response_action, errors = {}, view }: Response = ack.body ?? {};
      if (!response_action) workspace.modals.delete(person.id);
      if (response_action === "update") modal.view = readView(workspace, view);
      if (Object.keys(errors).some((id) => !modal.inputs.some(({ block_id }) => block_id === id))) {
        workspace.violations.push("An error can only be shown beside an input of the modal.");
      }
      modal.errors = errors;
      return formOf(workspace, transport, person);
    },
  };
}
