import type { Account, Address, Incoming } from "@skillway/core";
import type { APIInteraction, APIUser, Client, GatewayMessageCreateDispatchData } from "discord.js";
import { accountOf, directAddress, groupAddress, type Interaction, serverAddress } from "./address.ts";
import { isFinal } from "./api.ts";
import { attachmentOf } from "./files.ts";
import { stepOf } from "./form-step.ts";
import type { FormEvent } from "./forms.ts";
import { COMMAND, CONTEXT } from "./interactions.ts";
import { type Names, readMarkup } from "./markup.ts";
import { EPHEMERAL } from "./render.ts";

type Message = GatewayMessageCreateDispatchData;

const REPLY = 19;
/** A plain message and a reply. Every other type is a notice, such as of a pin or a new thread. */
const SPOKEN = [0, REPLY];
/** Text and announcement channels. A voice channel's chat has no threads. */
const HAVE_THREADS = [0, 5];
const ONE_TO_ONE = 1;
const INTERACTION = { command: 2, press: 3, modal: 5 } as const;

/** Undefined for all but what a person says. */
export async function readMessage(message: Message, client: Client<true>): Promise<Incoming | undefined> {
  const { id, type, author, webhook_id, guild_id, channel_id, mentions = [], mention_roles = [] } = message;
  if (author.bot || author.system || webhook_id || !SPOKEN.includes(type ?? 0)) return undefined;

  const parts = [message, ...(message.message_snapshots ?? []).map((forwarded) => forwarded.message)];
  const files = parts.flatMap(({ attachments = [], sticker_items = [] }) => [
    ...attachments.map((file) => attachmentOf(file, message)),
    ...sticker_items.map(({ name }) => name),
  ]);
  const names = namesIn(client, guild_id, mentions);
  const [text = "", ...forwards] = parts.map(({ content }) => readMarkup(content, names));
  const forwarded = forwards.join("\n").trim() || undefined;
  const named = [...mentions.map((user) => user.id), ...mention_roles];
  // Without the Message Content Intent, Discord blanks whatever doesn't name the bot.
  if (text === "" && !forwarded && files.length === 0 && !named.some(names.isBot)) return undefined;

  const sender = senderOf(author, message.member?.nick);
  const { address, canOpenThread } = await placeOf(client, guild_id, channel_id);
  const opening = { thread: id, route: { message: id, threadName: `Reply to ${sender.name}` } };
  return {
    id,
    address: { ...address, ...(canOpenThread ? opening : { route: { message: id } }) },
    sender,
    content: { kind: "text", text, forwarded, files: files.length > 0 ? files : undefined },
    addressee: address.shared ? addresseeOf(message, named, names) : "bot",
    topLevel: address.thread === undefined,
    // A thread has the id of the message that opened it.
    repliesTo: (type === REPLY ? message.message_reference?.message_id : undefined) ?? address.thread,
    writtenAt: Date.parse(message.timestamp) || undefined,
  };
}

/** Replying to a message names its author, whether or not the reply pings them. */
function addresseeOf(message: Message, named: string[], names: Names): Incoming["addressee"] {
  const answered = message.referenced_message?.author.id;
  const others = [...named, ...(answered ? [answered] : [])].filter((id) => id !== message.author.id);
  if (others.some(names.isBot)) return "bot";
  return others.length > 0 || message.mention_everyone ? "someone-else" : "nobody";
}

/** Undefined for all but the bot's slash command, a press, and a modal, whose submission is read as a press. */
export async function readInteraction(event: APIInteraction, client: Client<true>): Promise<Incoming | undefined> {
  const { id, token, application_id: application, guild_id, member } = event;
  const [user, channel] = [member?.user ?? event.user, event.channel?.id];
  const content = contentOf(event, client);
  if (!user || !channel || !content) return undefined;

  const sender = { ...senderOf(user, member?.nick), locale: "locale" in event ? event.locale : undefined };
  const address =
    guild_id || isWithBot(event) ? (await placeOf(client, guild_id, channel)).address : groupAddress(channel);
  const kind = content.kind === "press" ? "press" : "command";
  const isEphemeral = ((event.message?.flags ?? 0) & EPHEMERAL) !== 0;
  const unseen = content.kind === "press" ? isEphemeral && !stepOf(content.value)?.inSight : address.shared;
  const interaction: Interaction = { kind, id, application, token, asker: sender.id, unseen };
  const topLevel = address.thread === undefined;
  return {
    id,
    address: { ...address, route: { interaction } },
    sender,
    content,
    topLevel,
    immediate: kind === "command",
  };
}

/** Undefined for an interaction that has nothing to do with a form. */
export function formEventOf(event: APIInteraction, message: Incoming, interaction: Interaction): FormEvent | undefined {
  const { id, sender, address, content } = message;
  const step = content.kind === "press" ? stepOf(content.value) : undefined;
  const submitted = event.type === INTERACTION.modal ? event.data : undefined;
  return step && { id, sender, address, interaction, step: { ...step, inSight: !interaction.unseen }, submitted };
}

/** Having no server doesn't make a chat private: a group DM has none, nor has the DM of two other people. */
function isWithBot({ context = CONTEXT.withBot, channel }: APIInteraction): boolean {
  return context === CONTEXT.withBot && channel?.type === ONE_TO_ONE;
}

function contentOf(event: APIInteraction, client: Client<true>): Incoming["content"] | undefined {
  if (event.type === INTERACTION.press || event.type === INTERACTION.modal) {
    return { kind: "press", value: event.data.custom_id };
  }
  if (event.type !== INTERACTION.command || event.data.type !== COMMAND.type) return undefined;
  const { name, options: [option] = [], resolved } = event.data;
  if (name !== COMMAND.name) return undefined;
  const names = namesIn(client, event.guild_id, Object.values(resolved?.users ?? {}));
  return { kind: "text", text: readMarkup(option && "value" in option ? String(option.value) : "", names) };
}

async function placeOf(client: Client, guild: string | undefined, id: string) {
  if (!guild) return { address: directAddress(id), canOpenThread: false };
  const channel = await client.channels.fetch(id, { allowUnknownGuild: true }).catch((error) => {
    if (!isFinal(error)) throw error;
  });
  const parent = channel?.isThread() ? channel.parentId : undefined;
  const address: Address = parent ? serverAddress(guild, parent, id) : serverAddress(guild, id);
  return { address, canOpenThread: channel ? HAVE_THREADS.includes(channel.type) : false };
}

function namesIn(client: Client<true>, guildId: string | undefined, users: Message["mentions"]): Names {
  const guild = client.guilds.cache.get(guildId ?? "");
  const bot = client.user.id;
  return {
    isBot: (id) => id === bot || guild?.roles.cache.get(id)?.tags?.botId === bot,
    role: (id) => guild?.roles.cache.get(id)?.name,
    channel: (id) => guild?.channels.cache.get(id)?.name,
    user(id) {
      const user = users.find((each) => each.id === id);
      return user && nameOf(user, user.member?.nick);
    },
  };
}

/** An event proves who sent it. Which roles they hold takes a look-up. */
function senderOf(user: APIUser, nickname: string | null | undefined): Account {
  return { id: accountOf(user.id), standing: "signed-in", name: nameOf(user, nickname) };
}

function nameOf(user: APIUser, nickname: string | null | undefined): string {
  return nickname ?? user.global_name ?? user.username;
}
