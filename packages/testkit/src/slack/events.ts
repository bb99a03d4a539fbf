import { randomUUID } from "node:crypto";
import type { BotButton, Person } from "../emulator.ts";
import { compose, markUp, type SlackSayOptions } from "./composer.ts";
import type { Envelope } from "./transports.ts";
import type { Modal } from "./views.ts";
import { CHANNEL, directChannel, type Post, TEAM } from "./workspace.ts";

export type SlackEvent = Record<string, unknown>;

export function eventEnvelope(event: SlackEvent): Envelope {
  return {
    type: "events_api",
    payload: { type: "event_callback", team_id: TEAM, event_id: `Ev${randomUUID()}`, event },
  };
}

export interface Speech {
  /** `user`, and `bot_id` for a bot. */
  author: SlackEvent;
  text: string;
  ts: string;
  channel: string;
  threadTs: string | undefined;
  files: object[] | undefined;
}

/** A mention of the bot in a channel makes two events of one message. */
export function messageEvents({ author, text, ts, channel, threadTs, files }: Speech, options: SlackSayOptions) {
  const direct = channel.startsWith("D");
  const common = {
    ...author,
    ...compose(text, options),
    ts,
    channel,
    thread_ts: threadTs,
    files,
  };
  const message = {
    ...common,
    type: "message",
    channel_type: direct ? "im" : "channel",
    subtype: files && "file_share",
  };
  return (options.mention === true && !direct ? [message, { ...common, type: "app_mention" }] : [message]).map(
    eventEnvelope,
  );
}

export function pressEnvelope(
  person: Person,
  button: BotButton,
  post: Post,
  { ts, responseUrl, trigger }: { ts: string; responseUrl: string; trigger: string },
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
    trigger_id: trigger,
    response_url: responseUrl,
    actions: [{ type, action_id: actionId, text: { text: button.label }, value: button.value, action_ts: ts }],
  };
  return { type: "interactive", payload };
}

export function submissionEnvelope(person: Person, { id, view, state }: Modal): Envelope {
  const payload = {
    type: "view_submission",
    team: { id: TEAM },
    user: { id: person.id, team_id: TEAM },
    trigger_id: randomUUID(),
    view: { ...view, id, state: { values: state } },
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
