import { type FeedEntry, type Feeds, LIFETIMES, MINUTE, randomId } from "@skillway/core";
import type { Entry } from "./protocol.ts";

/** How many entries a page is given when it opens. */
export const HISTORY_ENTRIES = 200;
/** How far back a button can be pressed, or a file fetched. A page that stays open shows more than it was given. */
const PRESSABLE_ENTRIES = 5000;

type Reply = Extract<Entry, { kind: "reply" }>;

/** Each visitor's side of the chat and the replies to it, in feeds that any process can follow. */
export class Transcripts {
  constructor(private readonly feeds: Feeds) {}

  /** Keeps it as long as a session, or for `atLeast` ms if that is longer. Adding an entry again changes nothing. */
  add(account: string, entry: Entry, atLeast = 0): Promise<void> {
    // The page picks the ids of the visitor's entries, so they must not be able to stand in for a reply's.
    const author = entry.kind === "reply" ? "bot" : "visitor";
    return this.feeds.append(entriesOf(account), `${author}:${entry.id}`, entry, Math.max(atLeast, LIFETIMES.session));
  }

  /** The newest `HISTORY_ENTRIES` entries after a position. */
  read(account: string, after: number): Promise<FeedEntry<Entry>[]> {
    return this.feeds.read(entriesOf(account), after, HISTORY_ENTRIES);
  }

  /** The first of the replies to a visitor that passes the test. */
  async findReply(account: string, test: (reply: Reply) => boolean): Promise<Reply | undefined> {
    for (const most of [HISTORY_ENTRIES, PRESSABLE_ENTRIES]) {
      for (const { value: entry } of await this.feeds.read<Entry>(entriesOf(account), 0, most)) {
        if (entry.kind === "reply" && test(entry)) return entry;
      }
    }
    return undefined;
  }

  /** Null says that no turn is at work. Drafts have a feed of their own, so that they don't crowd out history. */
  setDraft(account: string, markdown: string | null): Promise<void> {
    return this.feeds.append(draftsOf(account), randomId(), { markdown }, MINUTE);
  }

  async draft(account: string): Promise<string | null> {
    const [latest] = await this.feeds.read<{ markdown: string | null }>(draftsOf(account), 0, 1);
    return latest?.value.markdown ?? null;
  }

  /** Has each stream that follows this transcript, in any process, look again at whom it is for. */
  async rouse(account: string): Promise<void> {
    await this.setDraft(account, await this.draft(account));
  }

  watch(account: string, changed: () => void): () => void {
    const stops = [entriesOf(account), draftsOf(account)].map((feed) => this.feeds.watch(feed, changed));
    return () => {
      for (const stop of stops) stop();
    };
  }
}

const entriesOf = (account: string) => `chat:entries:${account}`;
const draftsOf = (account: string) => `chat:drafts:${account}`;
