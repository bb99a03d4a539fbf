import { LIMITS } from "../base/limits.ts";
import { isChatCommand } from "../model/chat-command.ts";
import type { Fragment } from "../model/fragment.ts";
import { wordsOf } from "../model/message.ts";
import type { Settings } from "../model/settings.ts";

const MOST_FRAGMENTS = 100;

/** The fragments of the next turn, and when it is due. */
export interface Batch {
  fragments: [Fragment, ...Fragment[]];
  /** When the turn may be decided. */
  dueAt: number;
  /** When it may be answered with a question or "I can't", which the next fragment might have spared the person. */
  quietAt: number;
  /** What follows in the inbox is another request. */
  closed?: boolean;
}

export function nextBatch(
  inbox: readonly Fragment[],
  { settle, quiet, ceiling }: Settings["merge"],
): Batch | undefined {
  const [first, ...rest] = inbox;
  if (!first) return undefined;
  const fragments: Batch["fragments"] = [first];
  const atOnce = { fragments, dueAt: first.receivedAt, quietAt: first.receivedAt };
  let characters = sizeOf(first);
  if (standsAlone(first) || characters >= LIMITS.messageCharacters) return atOnce;

  const latest = first.receivedAt + ceiling;
  for (const next of rest) {
    characters += 1 + sizeOf(next);
    const full = characters > LIMITS.messageCharacters || fragments.length === MOST_FRAGMENTS;
    // What can't join starts the next turn, so nothing is gained by waiting and nothing is trimmed.
    if (full || standsAlone(next) || next.receivedAt > latest || !samePlace(first, next)) return atOnce;
    fragments.push(next);
  }
  const quietAt = Math.min((fragments.at(-1) ?? first).receivedAt + quiet, latest);
  return { fragments, quietAt, dueAt: fragments.length > 1 ? quietAt : Math.min(first.receivedAt + settle, latest) };
}

/** Commands, presses and news never wait, and never merge. */
export function standsAlone({ immediate, content }: Fragment): boolean {
  return immediate === true || content.kind !== "text" || isChatCommand(content.text);
}

/** Cuts fragments before each one that names the bot anew in the open channel. */
export function byMention([first, ...rest]: Batch["fragments"]): Batch["fragments"][] {
  const groups: Batch["fragments"][] = [[first]];
  for (const next of rest) {
    if (next.topLevel && next.address.shared && (next.addressee ?? "bot") === "bot") groups.push([next]);
    else groups.at(-1)?.push(next);
  }
  return groups;
}

function sizeOf({ content }: Fragment): number {
  return content.kind === "text" ? wordsOf(content).length : 0;
}

/** One session can span a channel and the threads of the bot's replies, but one turn is answered in one place. */
function samePlace(first: Fragment, next: Fragment): boolean {
  return next.address.thread === first.address.thread || (first.topLevel === true && next.topLevel === true);
}
