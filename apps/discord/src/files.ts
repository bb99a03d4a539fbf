import { extname } from "node:path";
import type { Attachment, Inbox, StoredFile } from "@skillway/core";
import { fetchWithin } from "@skillway/core/adapter-kit";
import type { APIAttachment, APIMessage, RawFile } from "discord.js";
import type { Rest } from "./api.ts";
import type { DiscordConfig } from "./config.ts";
import { pathOf } from "./posts.ts";

/** What every server and direct conversation takes. */
const LARGEST_UPLOAD = 10 * 2 ** 20;

type Source = { id: string; url: string; message: `/${string}` };

/** Discord strips `filename` of all but plain characters, and then has the real name in `title`. */
export function attachmentOf(file: APIAttachment, message: Pick<APIMessage, "id" | "channel_id">): Attachment {
  const { id, url, filename, title = filename, content_type: type, size } = file;
  const ending = extname(`_${filename}`);
  const source: Source = { id, url, message: pathOf(message) };
  return { name: title.endsWith(ending) ? title : title + ending, type, size, source };
}

/** A link is signed, so it needs no token. It lasts about a day; after that, the message has a new one. */
export async function download(rest: Rest, config: DiscordConfig, { source }: Attachment, signal: AbortSignal) {
  const { id, url, message } = source as Source;
  const options = { network: config.network, origins: config.fileOrigins, signal };
  const response = await fetchWithin(url, options);
  if (response.status !== 403 && response.status !== 404) return response;
  await response.body?.cancel();
  const { attachments, message_snapshots = [] } = (await rest.get(message, { signal })) as APIMessage;
  const forwarded = message_snapshots.flatMap((each) => each.message.attachments);
  return fetchWithin([...attachments, ...forwarded].find((each) => each.id === id)?.url ?? url, options);
}

/** Undefined if it has expired, or is more than Discord takes. */
export async function uploadOf(inbox: Inbox, file: StoredFile): Promise<RawFile | undefined> {
  const kept = file.size <= LARGEST_UPLOAD ? await inbox.readFile(file.id) : undefined;
  return kept && { name: kept.name, contentType: kept.type, data: kept.bytes };
}
