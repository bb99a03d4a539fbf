import { z } from "zod";
import { valuesSchema } from "./modal.ts";
import { writtenSchema } from "./written.ts";

/** Every other subtype is an edit, a deletion, a bot's post or a notice. */
const SPOKEN = ["file_share", "thread_broadcast", "me_message"] as const;

const message = writtenSchema.extend({
  type: z.enum(["message", "app_mention"]),
  subtype: z.enum(SPOKEN).optional(),
  bot_id: z.null().optional(),
  edited: z.never().optional(),
  user: z.string(),
  channel: z.string(),
  ts: z.string(),
  thread_ts: z.string().optional(),
});

const stop = z.object({
  type: z.literal("agent_session_stopped"),
  user: z.string(),
  channel: z.string(),
  thread_ts: z.string(),
  event_ts: z.string(),
});

const paneOpened = z.object({
  type: z.literal("app_home_opened"),
  tab: z.literal("messages"),
  user: z.string(),
  channel: z.string(),
});

/** The same, from an app that has Slack's older pane for assistants. */
const threadStarted = z.object({
  type: z.literal("assistant_thread_started"),
  assistant_thread: z.object({ user_id: z.string(), channel_id: z.string(), thread_ts: z.string() }),
});

const press = z.object({
  type: z.literal("block_actions"),
  user: z.object({ id: z.string() }),
  container: z.object({
    channel_id: z.string(),
    message_ts: z.string(),
    thread_ts: z.string().optional(),
    is_ephemeral: z.boolean().optional(),
  }),
  message: z.object({ thread_ts: z.string().optional() }).optional(),
  response_url: z.string().optional(),
  trigger_id: z.string().default(""),
  actions: z.tuple([
    z.object({
      action_id: z.string().default(""),
      text: z.object({ text: z.string() }).optional(),
      value: z.string(),
      action_ts: z.string(),
    }),
  ]),
});

const submission = z.object({
  type: z.literal("view_submission"),
  user: z.object({ id: z.string() }),
  trigger_id: z.string().optional(),
  view: z.object({
    id: z.string(),
    title: z.object({ text: z.string() }).optional(),
    private_metadata: z.string(),
    state: z.object({ values: valuesSchema }),
  }),
});

const command = z.object({
  type: z.undefined().optional(),
  command: z.string(),
  text: z.string().default(""),
  user_id: z.string(),
  channel_id: z.string(),
  trigger_id: z.string(),
  response_url: z.string(),
});

const event = z.object({
  type: z.literal("event_callback"),
  event: z.discriminatedUnion("type", [message, stop, paneOpened, threadStarted]),
});

/** All that the bot acts on. */
export const payloadSchema = z.discriminatedUnion("type", [event, press, submission, command]);

export type SlackEvent = z.infer<typeof event>["event"];
export type SlackMessage = z.infer<typeof message>;
export type SlackPress = z.infer<typeof press>;
export type SlackSubmission = z.infer<typeof submission>;
export type SlackCommand = z.infer<typeof command>;
