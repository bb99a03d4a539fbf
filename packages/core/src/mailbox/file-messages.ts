import { digest } from "../base/json.ts";
import { HOUR, LIFETIMES, LIMITS } from "../base/limits.ts";
import type { Files } from "../call/files.ts";
import type { StoredFile } from "../model/file.ts";
import type { Outgoing } from "../model/outgoing.ts";
import type { Adapter } from "../ports/adapter.ts";
import type { Voice } from "../reply/voice.ts";

type Carrier = Pick<Outgoing, "id" | "turn" | "address" | "to" | "private" | "createdAt">;

/** A message for each of a reply's files. A private file goes to its owner alone, or not at all (G11). */
export async function fileMessages(
  { files, adapter, voice }: { files: Files; adapter: Pick<Adapter, "capabilities">; voice: Voice },
  { id, turn, address, to, createdAt, private: isReplyPrivate }: Carrier,
  attached: readonly StoredFile[],
): Promise<Outgoing[]> {
  const common = { turn, address, to, createdAt, buttons: [], attempts: 0, private: isReplyPrivate };
  const canWhisper = !address.shared || (to !== undefined && adapter.capabilities.privateReplies);
  const messages = await Promise.all(
    attached.slice(0, LIMITS.files).map(async (file): Promise<Outgoing> => {
      const own = { ...common, id: digest([id, file.id]) };
      const isPrivate = isReplyPrivate || (await files.find(file.id))?.private !== false;
      if (isPrivate && !canWhisper) return { ...own, markdown: voice.say("filePrivate") };
      const markdown = (await sayLink(files, voice, file)) ?? voice.say("fileUnsendable", file);
      return { ...own, file, markdown, private: isPrivate };
    }),
  );
  const rest = attached.slice(LIMITS.files).map(({ name }) => name);
  const cut = {
    ...common,
    id: digest([id, "files"]),
    markdown: voice.say("filesCut", { most: LIMITS.files, count: rest.length }),
  };
  return rest.length > 0 ? [...messages, cut] : messages;
}

export async function sayLink(files: Files, voice: Voice, file: StoredFile): Promise<string | undefined> {
  const url = await files.linkTo(file);
  return url && voice.say("fileLink", { ...file, url, size: sizeOf(file), hours: LIFETIMES.fileLink / HOUR });
}

export function sizeOf({ size }: StoredFile): string {
  return size < 2 ** 20 ? `${Math.ceil(size / 1024)} KB` : `${(size / 2 ** 20).toFixed(1)} MB`;
}
