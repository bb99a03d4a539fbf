import { type Adapter, type Destination, type Inbox, messageOf } from "@skillway/core";
import type { AdapterParts } from "@skillway/core/adapter-kit";
import type { APIGuildChannel, APIInteraction, Client, GatewayDispatchPayload } from "discord.js";
import { accountOf, isSnowflake, routeOf, serverAddress, userOf } from "./address.ts";
import { createRest, REFUSAL, type Rest, unless } from "./api.ts";
import type { DiscordConfig } from "./config.ts";
import { Drafts } from "./drafts.ts";
import { download, uploadOf } from "./files.ts";
import { Forms } from "./forms.ts";
import { Gateway } from "./gateway.ts";
import { lookUp } from "./identity.ts";
import { formEventOf, readInteraction, readMessage } from "./inbound.ts";
import { Intake } from "./intake.ts";
import { acknowledge, registerCommand } from "./interactions.ts";
import { Sender } from "./outbound.ts";
import { Posts } from "./posts.ts";
import { MESSAGE_SIZE, MOST_BUTTONS, measure } from "./render.ts";

const THREADS = [10, 11, 12];

export async function createDiscordAdapter(config: DiscordConfig, parts: Omit<AdapterParts, "env">): Promise<Adapter> {
  const sdk = await import("discord.js");
  const rest = createRest(sdk, config);
  const posts = new Posts(rest);
  const drafts = new Drafts(rest, posts, parts);
  const sender = new Sender(rest, posts, parts);
  const forms = new Forms(rest, parts.records);
  const intake = new Intake(parts);
  const gateway = new Gateway(config, { sdk, take, ...parts });
  const warn = (what: string) => (error: unknown) => parts.logger.warn({ cause: messageOf(error) }, what);
  let inbox: Inbox;

  function take(event: GatewayDispatchPayload, client: Client<true>): void {
    if (event.t === sdk.GatewayDispatchEvents.MessageCreate) {
      intake.add(event.d.channel_id, async () => {
        const message = await readMessage(event.d, client);
        if (message) await inbox.receive(message);
      });
    } else if (event.t === sdk.GatewayDispatchEvents.InteractionCreate) {
      // It has three seconds, so it queues behind nothing. If it fails, Discord tells the person.
      intake.add(event.d.id, () => accept(event.d, client).catch(warn("A Discord interaction went unacknowledged")));
    }
  }

  async function accept(event: APIInteraction, client: Client<true>): Promise<void> {
    const message = await readInteraction(event, client);
    const interaction = message && routeOf(message.address).interaction;
    if (!message || !interaction) return;
    const formEvent = formEventOf(event, message, interaction);
    if (formEvent) return forms.take(formEvent, inbox);
    await inbox.receive(message);
    await acknowledge(rest, interaction);
  }

  return {
    platform: "discord",
    capabilities: {
      messageSize: MESSAGE_SIZE,
      buttons: MOST_BUTTONS,
      streaming: true,
      privateReplies: true,
      tokenBudget: 4000,
      forms: true,
    },
    async start(into) {
      inbox = into;
      await gateway.start();
      await registerCommand(rest, gateway.client.application.id).catch(warn("Discord didn't take the slash command"));
    },
    async stop() {
      await gateway.stop();
      await Promise.all([intake.drain(), drafts.clearAll()]);
    },
    measure,
    async send(message) {
      if (message.turn) await drafts.clear(message.turn);
      return sender.send(message, message.file && (await uploadOf(inbox, message.file)));
    },
    replace: (message) => sender.replace(message),
    draft: (draft) => drafts.show(draft),
    download: (attachment, _, signal) => download(rest, config, attachment, signal),
    lookUp: async (account, { tenant }) => lookUp(rest, gateway.client, account, tenant),
    locate: (destination) => locate(rest, posts, destination),
  };
}

async function locate(rest: Rest, posts: Posts, destination: Destination) {
  if ("account" in destination) {
    const { account } = destination;
    const user = userOf(account);
    return isSnowflake(user) && account === accountOf(user) ? posts.openDirect(account) : undefined;
  }
  if (!isSnowflake(destination.channel)) return undefined;
  const outOfReach = [REFUSAL.unknownChannel, REFUSAL.missingAccess];
  const channel = await unless<APIGuildChannel>(outOfReach, rest.get(`/channels/${destination.channel}`));
  if (!channel?.guild_id) return undefined;
  const { guild_id, id, type, parent_id } = channel;
  return THREADS.includes(type) && parent_id ? serverAddress(guild_id, parent_id, id) : serverAddress(guild_id, id);
}
