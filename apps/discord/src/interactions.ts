import type {
  APIInteractionResponse,
  APIMessage,
  RawFile,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { Interaction } from "./address.ts";
import { REFUSAL, type Rest, unless } from "./api.ts";
import type { Placed } from "./posts.ts";
import { EPHEMERAL, type Rendered } from "./render.ts";

export const CONTEXT = { server: 0, withBot: 1 } as const;
const INSTALLED_IN_SERVER = 0;

export const COMMAND = {
  type: 1,
  name: "skillway",
  description: "Ask for something. Only you see the answer.",
  // Left out, these follow the application's settings, which may offer it in chats that the bot is no part of.
  contexts: [CONTEXT.server, CONTEXT.withBot],
  integration_types: [INSTALLED_IN_SERVER],
  options: [{ type: 3, name: "request", description: "What you need, or !help" }],
} as const satisfies RESTPostAPIChatInputApplicationCommandsJSONBody;

export const RESPONSE = { message: 4, showThinking: 5, showNothing: 6, modal: 9 } as const;
/** The flag of a response that still says "thinking…". */
const LOADING = 1 << 7;
const NO_WEBHOOK = [REFUSAL.unknownWebhook, REFUSAL.expiredWebhook];

/** Replaces the command of this name, and leaves the application's others alone. */
export async function registerCommand(rest: Rest, application: string): Promise<void> {
  await rest.post(`/applications/${application}/commands`, { body: COMMAND });
}

export function acknowledge(rest: Rest, interaction: Interaction): Promise<void> {
  const thinking = { type: RESPONSE.showThinking, data: { flags: interaction.unseen ? EPHEMERAL : 0 } };
  return respondTo(rest, interaction, interaction.kind === "command" ? thinking : { type: RESPONSE.showNothing });
}

/** Every instance may do this. Discord takes the first, and turns the rest down with no effect. */
export async function respondTo(rest: Rest, { id, token }: Interaction, body: APIInteractionResponse): Promise<void> {
  const tooLate = [REFUSAL.alreadyAcknowledged, REFUSAL.unknownInteraction];
  await unless(tooLate, rest.post(`/interactions/${id}/${token}/callback`, { body, auth: false }));
}

export interface Answer {
  content: Rendered;
  files: RawFile[];
  hidden: boolean;
  /** An earlier attempt may have landed. */
  repeated: boolean;
}

/** Undefined if the interaction can't be answered: it went unacknowledged for 3 seconds, or is 15 minutes old. */
export async function answer(rest: Rest, interaction: Interaction, reply: Answer): Promise<Placed | undefined> {
  const webhook = `/webhooks/${interaction.application}/${interaction.token}` as const;
  const attempt = () => unless<APIMessage>(NO_WEBHOOK, show(rest, webhook, interaction.kind, reply));
  // A quick turn overtakes the acknowledgement, which waits until the interaction is stored.
  const shown = (await attempt()) ?? (await acknowledge(rest, interaction).then(attempt));
  return shown && { id: shown.id, path: `${webhook}/messages/${shown.id}` };
}

async function show(rest: Rest, webhook: `/${string}`, kind: Interaction["kind"], reply: Answer): Promise<unknown> {
  const { content, files, hidden, repeated } = reply;
  if (kind === "command") {
    // Only Discord knows whether the response is still free, as another instance may have sent an earlier part.
    const path = `${webhook}/messages/@original` as const;
    const original = await unless<APIMessage>([REFUSAL.unknownMessage], rest.get(path, { auth: false }));
    if ((original?.flags ?? 0) & LOADING) return rest.patch(path, { body: content, files, auth: false });
    if (repeated && files.length === 0 && original?.content === content.content) {
      return rest.patch(path, { body: content, auth: false });
    }
  }
  return rest.post(webhook, {
    body: { ...content, flags: content.flags | (hidden ? EPHEMERAL : 0) },
    files,
    auth: false,
  });
}
