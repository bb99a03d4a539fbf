import { type Account, type Contact, type FormSubmission, type Incoming, type Records, SECOND } from "@skillway/core";
import { accountOf, addressOf, messageId } from "./address.ts";
import type { Files } from "./files.ts";
import type { FormContext, FormPress } from "./forms.ts";
import type { People } from "./identity.ts";
import type { Installation } from "./installation.ts";
import { mentionedUsers, readMarkup } from "./markup.ts";
import type { SlackCommand, SlackEvent, SlackMessage, SlackPress, SlackSubmission } from "./payloads.ts";
import { payloadSchema } from "./payloads.ts";
import { LASTING, OPENS_FORM } from "./render.ts";
import { openQuestion } from "./threadless.ts";
import { filesOf, markupOf } from "./written.ts";

export interface Reader extends Installation {
  people: People;
  files: Files;
  records: Records;
}

/** What a person did. */
export type Happening =
  | { kind: "message" | "stop"; message: Incoming }
  | { kind: "formPress"; press: FormPress }
  | { kind: "submission"; submission: FormSubmission; title: string }
  | { kind: "paneOpened"; contact: Contact };

/** Undefined for whatever the bot doesn't act on. */
export async function readPayload(payload: unknown, reader: Reader): Promise<Happening | undefined> {
  const { data } = payloadSchema.safeParse(payload);
  switch (data?.type) {
    case "event_callback":
      return readEvent(data.event, reader);
    case "block_actions":
      return readPress(data, reader);
    case "view_submission":
      return readSubmission(data, reader);
    default:
      return data && { kind: "message", message: await readCommand(data, reader) };
  }
}

async function readEvent(event: SlackEvent, reader: Reader): Promise<Happening | undefined> {
  const { team, bot } = reader;
  const opened = (user: string, channel: string, thread?: string): Happening => ({
    kind: "paneOpened",
    contact: { account: senderOf(team, user), address: addressOf(team, channel, thread) },
  });
  switch (event.type) {
    case "app_home_opened":
      return opened(event.user, event.channel);
    case "assistant_thread_started": {
      const { user_id, channel_id, thread_ts } = event.assistant_thread;
      return opened(user_id, channel_id, thread_ts);
    }
    case "agent_session_stopped": {
      const { user, channel, thread_ts, event_ts } = event;
      const message: Incoming = {
        id: `stop:${channel}:${event_ts}`,
        address: addressOf(team, channel, thread_ts),
        sender: senderOf(team, user),
        content: { kind: "text", text: "!cancel" },
        addressee: "nobody",
        interrupts: true,
      };
      return { kind: "stop", message };
    }
    default:
      if (event.user === bot || event.user === "USLACKBOT") return undefined;
      return { kind: "message", message: await readMessage(event, reader) };
  }
}

async function readMessage(event: SlackMessage, reader: Reader): Promise<Incoming> {
  const { team, bot, isAgent, people, files, records } = reader;
  const { user, channel, ts, thread_ts } = event;
  const { shared } = addressOf(team, channel);
  const addressee = shared ? addresseeOf(event.text, bot) : "bot";
  const answered = addressee === "nobody" && !thread_ts ? await openQuestion(records, channel, user) : undefined;
  const thread = thread_ts ?? answered;

  // What people say to each other is not worth a call to Slack.
  const isAside = addressee === "someone-else";
  const read = (markup: string) => readMarkup(markup, bot, async (id) => (isAside ? id : people.name(id)));
  const markup = markupOf(event);
  const [text, forwarded, attached] = await Promise.all([
    read(markup.own),
    read(markup.forwarded),
    isAside ? [] : files.describe(filesOf(event)),
  ]);
  const route = { after: ts, ...(answered && { threadless: true }) };
  return {
    // The `message` and `app_mention` of one post, and their retries, differ in everything but this.
    id: messageId(channel, ts),
    address: addressOf(team, channel, thread ?? (shared || isAgent ? ts : undefined), route),
    sender: senderOf(team, user),
    content: {
      kind: "text",
      text,
      forwarded: forwarded || undefined,
      files: attached.length > 0 ? attached : undefined,
    },
    addressee,
    topLevel: thread === undefined,
    repliesTo: thread_ts && messageId(channel, thread_ts),
    writtenAt: timeOf(ts),
  };
}

function addresseeOf(text: string, bot: string): Incoming["addressee"] {
  const named = mentionedUsers(text);
  if (named.includes(bot)) return "bot";
  return named.length > 0 || /<!(here|channel|everyone|subteam)\b/.test(text) ? "someone-else" : "nobody";
}

function readPress(press: SlackPress, { team }: Reader): Happening {
  const { user, container, response_url, trigger_id, actions } = press;
  const [{ action_id, text, value, action_ts }] = actions;
  const sender = senderOf(team, user.id);
  const thread = container.thread_ts ?? press.message?.thread_ts;
  const unseen = container.is_ephemeral && response_url ? { responseUrl: response_url, asker: sender.id } : {};
  // A result's button is answered in its message's thread, as a mention is, and that is where a yes will be typed.
  const { shared } = addressOf(team, container.channel_id);
  const opened = shared && action_id.startsWith(LASTING) && !container.is_ephemeral ? container.message_ts : undefined;
  const address = addressOf(team, container.channel_id, thread ?? opened, { after: container.message_ts, ...unseen });
  if (action_id.startsWith(OPENS_FORM)) {
    const request = { sender, address, button: value };
    return { kind: "formPress", press: { request, trigger: trigger_id, label: text?.text ?? "" } };
  }
  const message: Incoming = {
    id: `${container.channel_id}:${user.id}:${action_ts}`,
    address,
    sender,
    content: { kind: "press", value },
    topLevel: thread === undefined,
    writtenAt: timeOf(action_ts),
  };
  return { kind: "message", message };
}

function readSubmission({ user, trigger_id, view }: SlackSubmission, { team }: Reader): Happening {
  const { button, address }: FormContext = JSON.parse(view.private_metadata);
  // A modal can be submitted again after an error, each time with a new trigger.
  const id = `form:${trigger_id ?? view.id}`;
  const submission = { id, sender: senderOf(team, user.id), address, button, values: view.state.values };
  return { kind: "submission", submission, title: view.title?.text ?? "" };
}

async function readCommand(command: SlackCommand, { team, bot, people }: Reader): Promise<Incoming> {
  const sender = senderOf(team, command.user_id);
  return {
    id: `command:${command.trigger_id}`,
    address: addressOf(team, command.channel_id, undefined, { responseUrl: command.response_url, asker: sender.id }),
    sender,
    content: { kind: "text", text: await readMarkup(command.text, bot, (id) => people.name(id)) },
    topLevel: true,
    immediate: true,
  };
}

/** A `ts` is in seconds. Its fraction is kept whole, since it orders the messages of one second. */
function timeOf(ts: string): number {
  return Number(ts) * SECOND;
}

/** An event proves who sent it. Whether they are a member takes a look-up. */
function senderOf(team: string, user: string): Account {
  return { id: accountOf(team, user), standing: "signed-in" };
}
