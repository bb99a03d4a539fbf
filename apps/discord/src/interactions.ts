import type { APIMessage, RESTPostAPIChatInputApplicationCommandsJSONBody } from "discord.js";
import type { Interaction } from "./address.ts";
import { REFUSAL, type Rest, unless } from "./api.ts";
import { EPHEMERAL, type Rendered } from "./render.ts";

export const COMMAND = {
  type: 1,
  name: "skillway",
  description: "Ask for something. Only you see the answer.",
  options: [{ type: 3, name: "request", description: "What you need, or !help" }],
} as const satisfies RESTPostAPIChatInputApplicationCommandsJSONBody;

const ACKNOWLEDGEMENT = { showThinking: 5, showNothing: 6 };
/** The flag of a response that still says "thinking…". */
const LOADING = 1 << 7;
const NO_WEBHOOK = [REFUSAL.unknownWebhook, REFUSAL.expiredWebhook];

/** Replaces the command of this name, and leaves the application's others alone. */
export async function registerCommand(rest: Rest, application: string): Promise<void> {
  await rest.post(`/applications/${application}/commands`, { body: COMMAND });
}

/** Every instance does this. Discord takes the first, and turns the rest down with no effect. */
export async function acknowledge(rest: Rest, { kind, id, token, unseen }: Interaction): Promise<void> {
  const body =
    kind === "command"
      ? { type: ACKNOWLEDGEMENT.showThinking, data: { flags: unseen ? EPHEMERAL : 0 } }
      : { type: ACKNOWLEDGEMENT.showNothing };
  const tooLate = [REFUSAL.alreadyAcknowledged, REFUSAL.unknownInteraction];
  await unless(tooLate, rest.post(`/interactions/${id}/${token}/callback`, { body, auth: false }));
}

export interface Answer {
  content: Rendered;
  hidden: boolean;
  /** An earlier attempt may have landed. */
  repeated: boolean;
}

/** False if the interaction can't be answered: it went unacknowledged for 3 seconds, or is 15 minutes old. */
export async function answer(rest: Rest, interaction: Interaction, reply: Answer): Promise<boolean> {
  const attempt = async () => (await unless<true>(NO_WEBHOOK, respond(rest, interaction, reply))) ?? false;
  if (await attempt()) return true;
  // A quick turn overtakes the acknowledgement, which waits until the interaction is stored.
  await acknowledge(rest, interaction);
  return attempt();
}

async function respond(rest: Rest, interaction: Interaction, { content, hidden, repeated }: Answer): Promise<true> {
  const webhook = `/webhooks/${interaction.application}/${interaction.token}` as const;
  if (interaction.kind === "command") {
    // Only Discord knows whether the response is still free, as another instance may have sent an earlier part.
    const path = `${webhook}/messages/@original` as const;
    const original = await unless<APIMessage>([REFUSAL.unknownMessage], rest.get(path, { auth: false }));
    if ((original?.flags ?? 0) & LOADING || (repeated && original?.content === content.content)) {
      await rest.patch(path, { body: content, auth: false });
      return true;
    }
  }
  await rest.post(webhook, { body: { ...content, flags: content.flags | (hidden ? EPHEMERAL : 0) }, auth: false });
  return true;
}
