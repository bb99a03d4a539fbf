import { z } from "zod";
import type { ChatFile } from "../emulator.ts";
import { type Gateway, IDENTIFIES_A_DAY } from "./gateway.ts";
import { CHANNEL_TYPE, type Channel, type Guild, IDS, type PERMISSIONS, type Post, Refusal } from "./guild.ts";
import { messageBody, pings } from "./message-body.ts";
import * as payloads from "./payloads.ts";

/** Discord says "a few minutes". */
const NONCE_LIFETIME = 3 * 60_000;
/** In a server without boosts. */
const LARGEST_UPLOAD = 10 * 2 ** 20;
/** The flag of an unverified application that has the Message Content Intent. */
const READS_CONTENT = 1 << 19;

export interface Call {
  guild: Guild;
  gateway: Gateway;
  /** The path's variable parts. */
  params: string[];
  body: unknown;
  /** What was uploaded with it. */
  files: ChatFile[];
}

export interface Route {
  /** Whether it shows a message. */
  sends?: true;
  call(call: Call): object | undefined;
}

const name = z.string().regex(/^[-_\p{Ll}\p{N}]{1,32}$/u);
const described = { name, description: z.string().min(1).max(100) };
const commandBody = z.object({
  ...described,
  options: z.array(z.object(described)).max(25).default([]),
  contexts: z.array(z.literal([0, 1, 2])).optional(),
  integration_types: z.array(z.literal([0, 1])).optional(),
});
const threadBody = z.object({
  name: z.string().min(1).max(100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional(),
});

/** By method and path, with `*` for each variable part. */
export const ROUTES: Record<string, Route> = {
  "GET /gateway/bot": {
    call({ gateway }) {
      const remaining = IDENTIFIES_A_DAY - gateway.identifies;
      const limit = { total: IDENTIFIES_A_DAY, remaining, reset_after: 86_400_000, max_concurrency: 1 };
      return { url: gateway.url, shards: 1, session_start_limit: limit };
    },
  },
  "GET /applications/@me": {
    call: ({ gateway }) => ({ id: IDS.bot, name: "Emulated bot", flags: gateway.messageContent ? READS_CONTENT : 0 }),
  },
  "GET /users/@me/guilds": {
    call: ({ guild }) => [{ id: IDS.guild, name: "Emulated server", permissions: String(guild.permissions) }],
  },
  "POST /applications/*/commands": {
    call({ guild, body }) {
      const command = guild.check(commandBody, body);
      guild.commands.set(command.name, { option: command.options[0]?.name, contexts: command.contexts });
      return command;
    },
  },
  "GET /guilds/*/members/*": {
    call({ guild, params: [server, id = ""] }) {
      const person = guild.people.get(id);
      if (server !== IDS.guild) throw new Refusal(404, 10004, "Unknown Guild");
      if (!person) throw new Refusal(404, 10007, "Unknown Member");
      return payloads.member(person);
    },
  },
  "POST /users/@me/channels": {
    call({ guild, body }) {
      const { recipient_id } = guild.check(z.object({ recipient_id: z.string() }), body);
      if (!guild.people.has(recipient_id)) throw new Refusal(400, 50033, "Invalid Recipient(s)");
      return payloads.channel(guild.directChannel(recipient_id));
    },
  },
  "GET /channels/*": { call: ({ guild, params: [id] }) => payloads.channel(guild.channel(id)) },
  "POST /channels/*/typing": {
    call({ guild, params: [id] }) {
      demandToWrite(guild, guild.channel(id));
      guild.showedWorking = true;
      return undefined;
    },
  },
  "POST /channels/*/messages": { sends: true, call: createMessage },
  "GET /channels/*/messages/*": {
    call({ guild, params: [channel, id = ""] }) {
      const said = guild.said.get(id);
      if (!said || said.channel.id !== channel) throw new Refusal(404, 10008, "Unknown Message");
      if (!said.channel.recipient) demand(guild, "ReadMessageHistory");
      const attachments = said.attachments.map((each) => guild.cdn.renew(each));
      return { ...payloads.message(guild, id, said.channel, said.author, ""), attachments };
    },
  },
  "PATCH /channels/*/messages/*": { call: (call) => write(call, postIn(call)) },
  "DELETE /channels/*/messages/*": { call: (call) => void call.guild.posts.delete(postIn(call).id) },
  "POST /channels/*/messages/*/threads": {
    call({ guild, gateway, params: [channel, id = ""], body }) {
      const { name } = guild.check(threadBody, body);
      if (guild.channel(channel).type !== CHANNEL_TYPE.text) throw new Refusal(400, 50024, "Wrong channel type");
      demand(guild, "CreatePublicThreads", "ReadMessageHistory");
      if (!guild.said.has(id) && !guild.posts.has(id)) throw new Refusal(404, 10008, "Unknown Message");
      if (guild.channels.has(id)) throw new Refusal(400, 160004, "A thread has already been created for this message");
      return payloads.channel(openThread(guild, gateway, id, name));
    },
  },
};

export function openThread(guild: Guild, gateway: Gateway, id: string, name: string): Channel {
  const thread = { id, type: CHANNEL_TYPE.thread, name, parent: IDS.channel };
  guild.channels.set(id, thread);
  gateway.announce("THREAD_CREATE", payloads.channel(thread));
  return thread;
}

function createMessage(call: Call): object {
  const { guild, gateway, params } = call;
  const channel = guild.channel(params[0]);
  const { nonce, enforce_nonce, message_reference } = guild.check(messageBody, call.body);
  demandToWrite(guild, channel);
  if (call.files.length > 0 && !channel.recipient) demand(guild, "AttachFiles");
  if (message_reference && !channel.recipient && !guild.may("ReadMessageHistory")) {
    throw new Refusal(403, 160002, "Cannot reply without permission to read message history");
  }
  const isRepeat = ({ body, at }: Post) => body?.nonce === nonce && guild.clock.now() - at < NONCE_LIFETIME;
  const earlier = enforce_nonce && nonce ? [...guild.posts.values()].find(isRepeat) : undefined;
  if (earlier) return payloads.post(guild, earlier);
  const message = write(call, guild.addPost(channel));
  gateway.announceMessage(message);
  return message;
}

export function write({ guild, body, files }: Call, post: Post): payloads.Message {
  const hasContent = ({ content }: { content: string }) => content.trim() !== "" || files.length > 0;
  const written = guild.check(messageBody.refine(hasContent, "some content or a file"), body);
  if (files.some(({ bytes }) => bytes.length > LARGEST_UPLOAD))
    throw new Refusal(413, 40005, "Request entity too large");
  if (files.length > 0) post.files = files;
  const nonce = post.body?.nonce;
  post.body = { ...written, ...(nonce && { nonce }) };
  post.pinged ||= pings(written);
  return payloads.post(guild, post);
}

function postIn({ guild, params: [channel, id = ""] }: Call): Post {
  const post = guild.posts.get(id);
  if (!post || post.channel.id !== channel || post.ephemeralFor) throw new Refusal(404, 10008, "Unknown Message");
  return post;
}

function demandToWrite(guild: Guild, { recipient, parent }: Channel): void {
  if (!recipient) demand(guild, "ViewChannel", parent ? "SendMessagesInThreads" : "SendMessages");
  else if (guild.people.get(recipient)?.closedToDirectMessages) {
    throw new Refusal(403, 50007, "Cannot send messages to this user");
  }
}

function demand(guild: Guild, ...permissions: (keyof typeof PERMISSIONS)[]): void {
  if (!permissions.every((each) => guild.may(each))) throw new Refusal(403, 50013, "Missing Permissions");
}
