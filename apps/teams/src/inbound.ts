import type { Account, Address, Content, Incoming } from "@skillway/core";
import { z } from "zod";
import { type Activity, entitiesOf } from "./activity.ts";
import { accountOf, addressOf, channelOf, messageKey, rootOf } from "./address.ts";
import { filesOf } from "./attachments.ts";
import { mentionsOf, quotedBy, readText } from "./markup.ts";

const pressSchema = z.object({ press: z.string() });
const clientSchema = z.object({
  type: z.literal("clientInfo"),
  locale: z.string().nullish(),
  timezone: z.string().nullish(),
});

/** Who did it, where and when. Undefined for what a bot did. */
export function originOf(activity: Activity, tenant: string): Omit<Incoming, "content"> | undefined {
  const { id, from, conversation } = activity;
  if (!id || from.role === "bot" || from.id.startsWith("28:")) return undefined;
  const address = placeOf(activity, tenant);
  return {
    // A message's id is the time at which it was sent, so it is unique only in its conversation.
    id: `${conversation.id}:${id}`,
    address,
    sender: senderOf(activity, tenant),
    topLevel: address.thread === undefined || rootOf(address.thread) === id,
    writtenAt: Date.parse(activity.timestamp ?? "") || undefined,
  };
}

/** What a `message` activity says: typed words, or a press. */
export function readMessage(activity: Activity, origin: Omit<Incoming, "content">): Incoming {
  const { conversation } = activity;
  const content = contentOf(activity);
  if (content.kind !== "text") return { ...origin, content, addressee: "bot" };
  const earlier = quotedBy(activity) ?? (origin.topLevel ? undefined : rootOf(conversation.id));
  return {
    ...origin,
    content,
    addressee: origin.address.shared ? addresseeOf(activity) : "bot",
    repliesTo: earlier && messageKey(conversation.id, earlier),
  };
}

/** In a channel, each thread is a conversation of its own. */
export function placeOf({ conversation, channelData, serviceUrl }: Activity, tenant: string): Address {
  const { id, conversationType } = conversation;
  const address = addressOf(tenant, { serviceUrl, conversation: id }, { shared: conversationType !== "personal" });
  if (conversationType !== "channel") return address;
  return { ...address, channel: channelData?.channel?.id ?? channelOf(id), thread: id };
}

/** An activity proves who sent it. Whether they are a member takes a look-up. */
export function senderOf(activity: Activity, tenant: string): Account {
  const { id, aadObjectId, name } = activity.from;
  const [client] = entitiesOf(activity, clientSchema);
  return {
    id: accountOf(tenant, aadObjectId?.toLowerCase() || id),
    // People can join a meeting, and its chat, under any name and without signing in.
    standing: aadObjectId ? "signed-in" : "anonymous",
    name: name || undefined,
    locale: ifUsable(activity.locale ?? client?.locale, (locale) => new Intl.Locale(locale)),
    timezone: ifUsable(activity.localTimezone ?? client?.timezone, (timeZone) =>
      Intl.DateTimeFormat("en", { timeZone }),
    ),
  };
}

function contentOf(activity: Activity): Content {
  const press = pressSchema.safeParse(activity.value).data?.press;
  if (press !== undefined) return { kind: "press", value: press };
  const files = filesOf(activity);
  return { kind: "text", ...readText(activity), files: files.length > 0 ? files : undefined };
}

function addresseeOf(activity: Activity): Incoming["addressee"] {
  const named = mentionsOf(activity).map(({ id }) => id);
  if (named.includes(activity.recipient.id)) return "bot";
  return named.length > 0 ? "someone-else" : "nobody";
}

/** Locales and time zones come from the person's device, which may know names that this one doesn't. */
function ifUsable(name: string | null | undefined, use: (name: string) => unknown): string | undefined {
  if (!name) return undefined;
  try {
    use(name);
    return name;
  } catch {
    return undefined;
  }
}
