import { DAY, MINUTE } from "@skillway/core";
import { z } from "zod";
import { type Content, contentOf, type Posted, postSchema } from "./content.ts";
import { channelOf, type Post, Refusal, type Tenant } from "./tenant.ts";

const MOST_BYTES = 100 * 1024;
const LONGEST_STREAM = 2 * MINUTE;
const MOST_INFORMATIVE_BYTES = 1000;
const TARGETED_LIFETIME = DAY;

const asSent = z.object({ attachments: z.array(z.object({ content: z.looseObject({}).optional() })).default([]) });

type StreamInfo = Posted["entities"][number];

/** A request of the Bot Connector. `targeted` is its `isTargetedActivity`. */
export interface Posting {
  conversation: string;
  raw: unknown;
  targeted: boolean;
}

/** Takes what the bot posts to a conversation. Gives the id of the message or stream, if it is a single new one. */
export function post(tenant: Tenant, request: Posting): string | undefined {
  const { conversation } = request;
  const { posted, content } = read(tenant, request);
  const info = posted.entities.find(({ type }) => type === "streaminfo");
  if (posted.type === "typing") tenant.showedWorking = true;
  if (info) return stream(tenant, conversation, posted, info, content);
  if (posted.type === "typing") return undefined;
  if (partsOf(posted) === 0) tenant.violate(400, "BadSyntax", "A message can't be empty.");
  if (content.offer && !tenant.app.supportsFiles) throw new Refusal(400, "BadSyntax", "The bot doesn't support files.");
  const target = request.targeted ? targetOf(tenant, conversation, posted) : undefined;
  const id = add(tenant, { conversation, content, target });
  return partsOf(posted) === 1 ? id : undefined;
}

/** Rewrites one of the bot's messages. */
export function update(tenant: Tenant, request: Posting, id: string): void {
  const { posted, content } = read(tenant, request);
  if (posted.recipient) tenant.violate(400, "BadArgument", "An update names no recipient.");
  if (partsOf(posted) !== 1) tenant.violate(400, "BadSyntax", "An update is text or one attachment, not both.");
  const earlier = find(tenant, request, id);
  earlier.content = { ...content, pinged: content.pinged || earlier.content.pinged };
}

/** A targeted message is found only as one, and only while it lasts. */
export function find(tenant: Tenant, { conversation, targeted }: Omit<Posting, "raw">, id: string): Post {
  const found = tenant.posts.get(id);
  if (found?.conversation === conversation && targeted === Boolean(found.target) && !tenant.hasLapsed(found.target)) {
    return found;
  }
  throw new Refusal(404, "ActivityNotFoundInConversation", "No such message.");
}

function read(tenant: Tenant, { conversation, raw }: Posting): { posted: Posted; content: Content } {
  // A picture's bytes don't count.
  if (Buffer.byteLength(JSON.stringify(raw).replace(/"data:image\/[^"]+"/g, '""'), "utf16le") > MOST_BYTES) {
    tenant.violate(413, "MessageSizeTooBig", "A message has at most 100 KB, as UTF-16.");
  }
  const { data, error } = postSchema.safeParse(raw);
  const posted = data ?? tenant.violate(400, "BadSyntax", z.prettifyError(error));
  tenant.cards.push(
    ...asSent.parse(raw).attachments.flatMap(({ content }) => (content?.type === "AdaptiveCard" ? content : [])),
  );
  return { posted, content: contentOf(tenant, conversation, posted, raw) };
}

/** Teams makes a message of the text, and one of each attachment. */
function partsOf({ text, attachments }: Posted): number {
  return Number(text !== "") + attachments.length;
}

function targetOf(tenant: Tenant, conversation: string, { recipient }: Posted): Post["target"] {
  if (tenant.partnerIn(conversation)) tenant.violate(400, "BadArgument", "A personal chat has no targeted messages.");
  if (!recipient) tenant.violate(400, "BadArgument", "A targeted message names its recipient.");
  const user = tenant.roster(channelOf(conversation)).find(({ teamsId }) => teamsId === recipient.id);
  if (!user || !tenant.targetedMessages) throw new Refusal(400, "BadArgument", "The recipient can't be targeted.");
  return { user, until: tenant.clock.now() + TARGETED_LIFETIME };
}

function add(tenant: Tenant, fields: Omit<Post, "id">): string {
  const id = tenant.nextId();
  tenant.posts.set(id, { ...fields, id });
  return id;
}

function stream(tenant: Tenant, conversation: string, posted: Posted, info: StreamInfo, content: Content) {
  const must = (holds: boolean, rule: string) => holds || tenant.violate(400, "BadRequest", rule);
  const { streamId, streamType, streamSequence } = info;
  const final = streamType === "final";
  must(tenant.partnerIn(conversation) !== undefined, "Only personal chats have streams.");
  must(final === (posted.type === "message"), "A stream is typing activities, then one final message.");
  must(final === (streamSequence === undefined), "All of a stream but its final message has a streamSequence.");
  must(posted.text !== "", "Every part of a stream has text, its final message too.");
  must(final || posted.attachments.length === 0, "A stream's updates are text alone.");
  must(final || !(content.generated || posted.channelData), "Only a stream's final message has labels and thumbs.");
  must(
    streamType !== "informative" || Buffer.byteLength(posted.text) <= MOST_INFORMATIVE_BYTES,
    "An informative update has at most 1 KB.",
  );
  const now = tenant.clock.now();
  if (streamId === undefined) {
    must(streamSequence === 1, "A stream starts with streamSequence 1.");
    return add(tenant, { conversation, content, stream: { state: "open", sequence: 1, startedAt: now } });
  }

  const target = tenant.posts.get(streamId);
  if (!target?.stream) throw notAllowed("Content stream is not allowed");
  const { stream } = target;
  if (stream.state === "completed") {
    throw notAllowed("Content stream is not allowed on an already completed streamed message");
  }
  if (now - stream.startedAt > LONGEST_STREAM) stream.state = "expired";
  if (stream.state === "expired") throw notAllowed("Content stream finished due to exceeded streaming time.");
  must(streamSequence === undefined || streamSequence > stream.sequence, "streamSequence rises with each update.");
  target.content = { ...content, pinged: content.pinged || target.content.pinged };
  target.stream = { ...stream, state: final ? "completed" : "open", sequence: streamSequence ?? stream.sequence };
  return undefined;
}

function notAllowed(message: string): Refusal {
  return new Refusal(403, "ContentStreamNotAllowed", message);
}
