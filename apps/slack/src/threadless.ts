import { type Address, LIFETIMES, type Outgoing, type Records } from "@skillway/core";
import { inThread, routeOf, userOf } from "./address.ts";
import { refusalOf } from "./api.ts";

const NO_THREAD = [
  "restricted_action_non_threadable_channel",
  "restricted_action_thread_locked",
  "cannot_reply_to_message",
];

const keyOf = (channel: string, user: string) => `slack:threadless:${channel}:${user}`;

/** Posts in the channel itself where Slack allows no thread. Resolves to where the message went. */
export async function inThreadOrChannel(address: Address, post: (to: Address) => Promise<unknown>): Promise<Address> {
  try {
    await post(address);
    return address;
  } catch (error) {
    if (!inThread(address).thread_ts || !NO_THREAD.includes(refusalOf(error) ?? "")) throw error;
    return inThreadOrChannel({ ...address, route: { ...routeOf(address), threadless: true } }, post);
  }
}

/** Without a thread, the answer to a question can only come in the channel. It is listened for while one is open. */
export async function noteQuestion(records: Records, { to, asks }: Outgoing, posted: Address): Promise<void> {
  if (!to || !posted.shared || inThread(posted).thread_ts) return;
  const key = keyOf(posted.channel, userOf(to));
  if (!asks) await records.take(key);
  else if (posted.thread) await records.set(key, posted.thread, LIFETIMES.dialogue);
}

/** The conversation in which this person was asked something in the open channel. */
export function openQuestion(records: Records, channel: string, user: string): Promise<string | undefined> {
  return records.get<string>(keyOf(channel, user));
}
