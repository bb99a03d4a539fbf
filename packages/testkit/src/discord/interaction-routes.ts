import { z } from "zod";
import { type Interaction, type Post, Refusal } from "./guild.ts";
import { EPHEMERAL, messageBody } from "./message-body.ts";
import { modalBody } from "./modal.ts";
import * as payloads from "./payloads.ts";
import { type Call, type Route, write } from "./routes.ts";

export const ACKNOWLEDGE_WITHIN = 3000;
const TOKEN_LIFETIME = 15 * 60_000;
const RESPONSE = { message: 4, showThinking: 5, showNothing: 6, modal: 9 } as const;

const callbackBody = z.discriminatedUnion("type", [
  z.object({ type: z.literal(RESPONSE.message), data: messageBody }),
  z.object({ type: z.literal(RESPONSE.showThinking), data: z.object({ flags: z.int().optional() }).optional() }),
  z.object({ type: z.literal(RESPONSE.showNothing) }),
  z.object({ type: z.literal(RESPONSE.modal), data: modalBody }),
]);

/** The routes that an interaction's token opens. */
export const INTERACTION_ROUTES: Record<string, Route> = {
  "POST /interactions/*/*/callback": { call: respond },
  "GET /webhooks/*/*/messages/@original": { call: (call) => payloads.post(call.guild, originalOf(call)) },
  "PATCH /webhooks/*/*/messages/@original": { sends: true, call: (call) => write(call, originalOf(call)) },
  "PATCH /webhooks/*/*/messages/*": { call: (call) => write(call, postOf(call)) },
  "POST /webhooks/*/*": {
    sends: true,
    call(call) {
      const interaction = webhookOf(call);
      const { flags } = call.guild.check(messageBody, call.body);
      const { original } = interaction;
      return write(call, original && !original.body ? original : addPost(call, interaction, flags));
    },
  },
};

function respond(call: Call): undefined {
  const { guild, params, body } = call;
  const interaction = guild.interactions.get(params[1] ?? "");
  const isAllowed = ({ type }: { type: number }) => type !== RESPONSE.modal || interaction?.kind !== "submission";
  const response = guild.check(callbackBody.refine(isAllowed, "no modal in answer to a modal"), body);
  if (interaction?.acknowledged) throw new Refusal(400, 40060, "Interaction has already been acknowledged.");
  if (!interaction || guild.clock.now() - interaction.at > ACKNOWLEDGE_WITHIN) {
    throw new Refusal(404, 10062, "Unknown interaction");
  }
  interaction.acknowledged = true;
  if (response.type === RESPONSE.showNothing) return;
  if (response.type === RESPONSE.modal) return void Object.assign(interaction, { modal: response.data });
  interaction.original = addPost(call, interaction, response.data?.flags);
  if (response.type === RESPONSE.message) write({ ...call, body: response.data }, interaction.original);
  else guild.showedWorking = true;
}

function addPost({ guild }: Call, { channel, user }: Interaction, flags = 0): Post {
  return guild.addPost(channel, flags & EPHEMERAL ? user : undefined);
}

function webhookOf({ guild, params: [, token = ""] }: Call): Interaction {
  const interaction = guild.interactions.get(token);
  if (!interaction?.acknowledged) throw new Refusal(404, 10015, "Unknown Webhook");
  if (guild.clock.now() - interaction.at > TOKEN_LIFETIME) throw new Refusal(401, 50027, "Invalid Webhook Token");
  return interaction;
}

function originalOf(call: Call): Post {
  const { original } = webhookOf(call);
  if (!original) throw new Refusal(404, 10008, "Unknown Message");
  return original;
}

function postOf(call: Call): Post {
  const { channel } = webhookOf(call);
  const post = call.guild.posts.get(call.params[2] ?? "");
  if (post?.channel.id !== channel.id) throw new Refusal(404, 10008, "Unknown Message");
  return post;
}
