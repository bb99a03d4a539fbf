import { Bell, type Clock, every, SECOND } from "@skillway/core";
import type { ChatEvent } from "./protocol.ts";
import { HISTORY_ENTRIES, type Transcripts } from "./transcripts.ts";

/** Well inside the minute after which many proxies drop a silent connection. */
const HEARTBEAT = 20 * SECOND;

export interface Following {
  transcripts: Transcripts;
  clock: Clock;
  account: string;
  after: number;
  /** Any of these ends it. */
  until: AbortSignal[];
}

/** A visitor's transcript from a position on, and then whatever is added to it. */
export async function* follow({ transcripts, clock, account, after, until }: Following): AsyncGenerator<ChatEvent> {
  const bell = new Bell();
  for (const signal of until) signal.addEventListener("abort", bell.ring);
  const stopWatching = transcripts.watch(account, bell.ring);
  const stopBeating = every(clock, HEARTBEAT, bell.ring);

  let position = after;
  let shownDraft: string | null = null;
  try {
    while (!until.some((signal) => signal.aborted)) {
      const woken = bell.next();
      const read = await transcripts.read(account, position);
      // A full page may have skipped entries, so it can't be joined to what came before.
      const kind = position === 0 || read.length === HISTORY_ENTRIES ? "history" : "entries";
      const entries = read.map(({ value }) => value);
      position = read.at(-1)?.position ?? position;
      yield { kind, entries, position };

      if (entries.some((entry) => entry.kind === "reply")) shownDraft = null;
      const draft = await transcripts.draft(account);
      if (draft !== null && draft !== shownDraft) yield { kind: "draft", markdown: draft };
      shownDraft = draft;
      await woken;
    }
  } finally {
    for (const signal of until) signal.removeEventListener("abort", bell.ring);
    stopWatching();
    stopBeating();
  }
}
