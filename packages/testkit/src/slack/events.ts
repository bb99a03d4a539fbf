import { randomUUID } from "node:crypto";
import type { BotButton, Person, SayOptions } from "../emulator.ts";
import type { Envelope } from "./transports.ts";
import { BOT, CHANNEL, directChannel, type Post, TEAM } from "./workspace.ts";

export type SlackEvent = Record<string, unknown>;

export function eventEnvelope(event: SlackEvent): Envelope {
  return {
    type: "events_api",
    payload: { type: "event_callback", team_id: TEAM, event_id: `Ev${randomUUID()}`, event },
  };
}

/** Typed text as Slack sends it on: escaped, with its addresses made into links. */
function markUp(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/(https?:\/\/[^\s|]+)|[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g, (found, url) =>
      url ? `<${url}>` : `<mailto:${found}|${found}>`,
    );
}

export interface Speech {
  /** `user`, and `bot_id` for a bot. */
  author: SlackEvent;
  text: string;
  ts: string;
  channel: string;
  threadTs: string | undefined;
}

/** A mention of the bot in a channel makes two events of one message. */
export function messageEvents({ author, text, ts, channel, threadTs }: Speech, { mention, files }: SayOptions) {
  const named = typeof mention === "object" ? mention.id : mention && BOT.user;
  const direct = channel.startsWith("D");
  const common = {
    ...author,
    text: named ? `<@${named}> ${markUp(text)}` : markUp(text),
    ts,
    channel,
    thread_ts: threadTs,
    files: files?.map((name, index) => ({ id: `F${index}`, name, title: name })),
  };
  const message = {
    ...common,
    type: "message",
    channel_type: direct ? "im" : "channel",
    subtype: files && "file_share",
  };
  return (mention === true && !direct ? [message, { ...common, type: "app_mention" }] : [message]).map(eventEnvelope);
}

export function pressEnvelope(
  person: Person,
  button: BotButton,
  post: Post,
  ts: string,
  responseUrl: string,
): Envelope {
  const { actionId, type } = post.content.buttons.find(({ value }) => value === button.value) ?? {};
  const ephemeral = post.ephemeralFor !== undefined;
  const payload = {
    type: "block_actions",
    team: { id: TEAM },
    user: { id: person.id, team_id: TEAM },
    channel: { id: post.channel },
    container: {
      type: "message",
      channel_id: post.channel,
      message_ts: post.ts,
      thread_ts: post.threadTs,
      is_ephemeral: ephemeral,
    },
    message: ephemeral ? undefined : { ts: post.ts, thread_ts: post.threadTs, blocks: post.args.blocks },
    trigger_id: randomUUID(),
    response_url: responseUrl,
    actions: [{ type, action_id: actionId, value: button.value, action_ts: ts }],
  };
  return { type: "interactive", payload };
}

/** `elsewhere` is a channel that the bot isn't in. */
export type CommandPlace = "direct" | "channel" | "elsewhere";

export function commandChannel(person: Person, place: CommandPlace): string {
  return { direct: directChannel(person.id), channel: CHANNEL, elsewhere: "C0ELSEWHERE" }[place];
}

export function commandEnvelope(person: Person, text: string, channel: string, responseUrl: string): Envelope {
  const payload = {
    command: "/wren",
    text: markUp(text),
    team_id: TEAM,
    channel_id: channel,
    user_id: person.id,
    trigger_id: randomUUID(),
    response_url: responseUrl,
  };
  return { type: "slash_commands", payload };
}
