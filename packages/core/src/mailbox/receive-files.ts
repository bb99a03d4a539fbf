import { messageOf, SkillwayError } from "../base/errors.ts";
import { fileId } from "../base/file-id.ts";
import { LIMITS, MINUTE } from "../base/limits.ts";
import type { Files } from "../call/files.ts";
import { cleanName, typeOf } from "../call/upload.ts";
import type { Caller } from "../model/caller.ts";
import type { Arrival, Attachment, IncomingFile, Rejection, StoredFile } from "../model/file.ts";
import { nameOfFile } from "../model/file.ts";
import type { Message } from "../model/message.ts";
import type { Adapter } from "../ports/adapter.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";

const PATIENCE = MINUTE;

interface ReceiverParts {
  adapter: Adapter;
  files: Files;
  clock: Clock;
  logger: Logger;
}

/** Brings a message's files into the store. Those that are there already, as in a turn that is taken again, stay. */
export async function receiveFiles(
  parts: ReceiverParts,
  message: Message,
  caller: Caller,
  areWanted: boolean,
): Promise<Arrival> {
  async function receive(file: IncomingFile, index: number): Promise<StoredFile | Rejection> {
    if (caller.standing === "anonymous") return "anonymous";
    if (typeof file === "string") return "unsupported";
    if (!areWanted) return "unwanted";
    if (index >= LIMITS.files) return "tooMany";
    const id = "source" in file ? fileId([message.turn, index]) : file.id;
    const kept = await parts.files.find(id, caller.id);
    return kept?.file ?? ("source" in file ? download(parts, file, { id, message, caller }) : "unfetched");
  }

  const arrival: Arrival = { files: [], rejected: [] };
  // One after another, so that a turn holds one file in memory at most.
  for (const [index, file] of message.files.entries()) {
    const outcome = await receive(file, index);
    if (typeof outcome === "string") arrival.rejected.push({ name: cleanName(nameOfFile(file)), why: outcome });
    else arrival.files.push(outcome);
  }
  return arrival;
}

async function download(
  { adapter, files, clock, logger }: ReceiverParts,
  attachment: Attachment,
  { id, message, caller }: { id: string; message: Message; caller: Caller },
): Promise<StoredFile | Rejection> {
  if (!adapter.download) return "unsupported";
  const { name, size = 0 } = attachment;
  if (size > LIMITS.fileBytes) return "tooLarge";
  const abort = new AbortController();
  const stopTimer = clock.after(PATIENCE, () => abort.abort());
  try {
    const { ok, status, headers, body } = await adapter.download(attachment, message.origin.address, abort.signal);
    if (!ok) throw new Error(`The platform answered ${status}.`);
    // A file server's word counts last, as it often says the same of everything.
    const type = typeOf(name, attachment.type, headers.get("content-type") ?? undefined);
    return await files.receive(caller, { name, type, body: body ?? new Uint8Array() }, id);
  } catch (error) {
    const code = error instanceof SkillwayError && error.code;
    if (code === "UNAVAILABLE") throw error;
    if (code === "TOO_LARGE") return "tooLarge";
    if (code === "RATE_LIMITED") return "allowance";
    logger.warn({ platform: adapter.platform, cause: messageOf(error) }, "An attachment couldn't be fetched");
    return "unfetched";
  } finally {
    stopTimer();
    abort.abort();
  }
}
