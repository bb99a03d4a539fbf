import { SkillwayError } from "../base/errors.ts";
import { escapeMarkdown } from "../base/escape.ts";
import { randomId } from "../base/json.ts";
import { LIFETIMES, LIMITS } from "../base/limits.ts";
import type { Files } from "../call/files.ts";
import type { Directory } from "../identity/directory.ts";
import type { StoredFile } from "../model/file.ts";
import type { Address } from "../model/fragment.ts";
import { isTooLong } from "../model/message.ts";
import type { Platform } from "../model/platform.ts";
import { platformOf, sessionId } from "../model/session-id.ts";
import type { Adapter } from "../ports/adapter.ts";
import type { Clock } from "../ports/clock.ts";
import type { Store } from "../ports/store.ts";
import type { Card } from "../reply/card.ts";
import type { Voice } from "../reply/voice.ts";
import { compose, partsOf } from "./compose.ts";
import { fileMessages } from "./file-messages.ts";
import { keepPosting, type NewPosting } from "./postings.ts";

/** The files that follow a message, with where they are kept and the voice that names them. */
interface Attached {
  list: readonly StoredFile[];
  files: Files;
  voice: Voice;
}

export interface NotifierParts {
  adapters: ReadonlyMap<Platform, Adapter>;
  directory: Directory;
  store: Store;
  clock: Clock;
}

/**
 * Puts plain text in the outbox, outside any turn. `to` is `email:a@example.com`, `slack:channel:C1` or a
 * caller id. A message whose `key` was already used is dropped, so a retried skill notifies once.
 */
export async function notify(parts: NotifierParts, to: string, text: string, key = randomId()): Promise<void> {
  const markdown = escapeMarkdown(sendable(text));
  await post(parts, to, key, () => ({ markdown, buttons: [] }));
}

/** The text without the space around it. Throws if it is empty or too long. */
export function sendable(text: string): string {
  if (text.trim() === "") throw new SkillwayError("MALFORMED", "The message is empty.");
  if (isTooLong(text))
    throw new SkillwayError("TOO_LARGE", `A message may have at most ${LIMITS.messageCharacters} characters.`);
  return text.trim();
}

/**
 * As `notify`, for a message that the core words once it knows where it goes, or then leaves unsaid.
 * Resolves to the id of its last part, which has the buttons.
 */
export async function post(
  parts: NotifierParts,
  to: string,
  key: string,
  contentFor: (
    address: Address,
    adapter: Adapter,
  ) => (Card & { posting?: NewPosting; attached?: Attached }) | undefined,
): Promise<string | undefined> {
  const { store, clock } = parts;
  const { adapter, address, account } = await locate(parts, to);
  const content = contentFor(address, adapter);
  if (!content) return undefined;
  const { posting, attached, ...card } = content;
  const whole = { id: key, address, to: account, ...card, private: false, createdAt: clock.now() };
  const messages = compose(adapter, whole, partsOf(adapter, whole.markdown));

  if (!(await store.records.get(`notified:${key}`))) {
    const id = sessionId(account ?? "", address);
    const said = posting ? await keepPosting(store.records, id, posting, messages) : messages;
    const files = attached ? await fileMessages({ ...attached, adapter }, whole, attached.list) : [];
    await store.sessions.post(id, [...said, ...files]);
    await store.records.set(`notified:${key}`, true, LIFETIMES.deduplication);
    await store.wakeups.wake(id);
  }
  return messages.at(-1)?.id;
}

async function locate({ adapters, directory }: NotifierParts, to: string) {
  const [, email] = /^email:(.+)$/.exec(to) ?? [];
  const targets = email ? (await directory.contactsOf(email)).map(({ account }) => account.id) : [to];
  for (const target of targets) {
    const adapter = adapters.get(platformOf(target));
    const [, channel] = /^[^:]+:channel:(.+)$/.exec(target) ?? [];
    const address = await adapter?.locate?.(channel ? { channel } : { account: target });
    if (adapter && address) return { adapter, address, account: channel ? undefined : target };
  }
  const forms = "email:ADDRESS, PLATFORM:channel:ID or a caller id, on a platform that is connected";
  throw new SkillwayError("NOT_FOUND", `No one can be reached at "${to}". Give ${forms}.`);
}
