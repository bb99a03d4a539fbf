import type { Address } from "@skillway/core";
import { inThread, routeOf } from "./address.ts";
import { isFinal, type WebClient } from "./api.ts";
import type { Rendered } from "./render.ts";

/** Nothing in a message is linked, unfurled or read as markup on Slack's side (G7). */
export const INERT = { parse: "none", mrkdwn: false, unfurl_links: false, unfurl_media: false } as const;

const PAGE_SIZE = 200;
const MOST_PAGES = 5;

export async function post(client: WebClient, address: Address, content: Rendered): Promise<string | undefined> {
  const { ts } = await client.chat.postMessage({
    channel: address.channel,
    ...inThread(address),
    ...content,
    ...INERT,
  });
  return ts;
}

export async function edit(
  client: WebClient,
  { channel }: Pick<Address, "channel">,
  ts: string,
  content: Rendered,
): Promise<void> {
  await client.chat.update({ channel, ts, ...content, parse: INERT.parse });
}

/**
 * Slack has no idempotency key, so an uncertain send is looked for among the messages that came after the question.
 * Resolves to its `ts`, if it is there. `id` is that of its first block, or of its file.
 */
export async function findPost(client: WebClient, address: Address, id: string): Promise<string | undefined> {
  const { channel } = address;
  const { thread_ts: thread } = inThread(address);
  const { after } = routeOf(address);
  let cursor: string | undefined;
  try {
    for (let page = 0; page < MOST_PAGES; page++) {
      const range = { channel, limit: PAGE_SIZE, ...(after && { oldest: after }), ...(cursor && { cursor }) };
      const { messages = [], response_metadata } = await (thread
        ? client.conversations.replies({ ...range, ts: thread })
        : client.conversations.history(range));
      const found = messages.find(({ blocks, files }) => blocks?.[0]?.block_id === id || files?.[0]?.id === id);
      if (found) return found.ts;
      cursor = response_metadata?.next_cursor;
      if (!cursor) break;
    }
  } catch (error) {
    // Where the history can't be read, a reply twice is better than none.
    if (!isFinal(error)) throw error;
  }
  return undefined;
}
