import type { Entry } from "@skillway/server";

export type Reply = Extract<Entry, { kind: "reply" }>;
/** Until it is in the transcript, it keeps how far the page had got when it was said. */
export type Said = Exclude<Entry, Reply> & { seenUpTo?: number };
export type ReplyButton = Reply["buttons"][number];

export const RESET = "!reset";

const PAUSE = 30 * 60_000;

/** Something that the visitor said, from the moment they said it until it is both accepted and in the transcript. */
export interface Unsent {
  said: Said;
  /** Why it hasn't gone. Absent while it is on its way. */
  failure?: string | undefined;
  /** It goes no further unless the visitor says so, and later messages pass it. */
  isHeld?: boolean;
}

export interface ShownButton extends ReplyButton {
  state: "open" | "chosen" | "spent";
}

export type Item =
  { kind: "said"; said: Said; failure: string | undefined } | { kind: "reply"; reply: Reply; buttons: ShownButton[] };

/** What the page shows: the transcript, then whatever hasn't reached it yet. */
export function timeline(entries: Entry[], unsent: Unsent[]): Item[] {
  const known = new Set(entries.map(({ id }) => id));
  // What the transcript has did arrive, whatever became of its acknowledgement.
  const absent = unsent.filter(({ said }) => !known.has(said.id));
  const all = inPlaces(entries);
  for (const { said, isHeld } of absent) {
    const since = Math.max(said.at, said.seenUpTo ?? 0);
    const passedBy = isHeld ? all.findIndex(({ kind, at }) => kind !== "reply" && at > since) : -1;
    all.splice(passedBy < 0 ? all.length : passedBy, 0, said);
  }
  const failures = new Map(absent.flatMap(({ said, failure }) => (failure ? [[said.id, failure]] : [])));

  return all.flatMap((entry, index): Item[] => {
    if (entry.kind === "reply") {
      const later = all.slice(index + 1).filter(({ id }) => !failures.has(id));
      return [{ kind: "reply", reply: entry, buttons: buttonsOf(entry, later) }];
    }
    const failure = failures.get(entry.id);
    return isAside(entry) && !failure ? [] : [{ kind: "said", said: entry, failure }];
  });
}

/**
 * A replacement is shown in the place of the reply that it names or, if that is too old to be here, as a new one.
 * A submitted form goes under its question: it is recorded once it is accepted, so its answer may have come first.
 */
function inPlaces(entries: Entry[]): Entry[] {
  const shown: Entry[] = [];
  for (const entry of entries) {
    const named =
      entry.kind === "reply" ? entry.replaces : entry.kind === "press" && entry.button.opensForm && entry.reply;
    const index = named ? shown.findIndex(({ kind, id }) => kind === "reply" && id === named) : -1;
    const earlier = shown[index];
    if (!earlier) shown.push(entry);
    else if (entry.kind === "reply") shown[index] = { ...entry, id: earlier.id, at: earlier.at };
    else shown.splice(index + 1, 0, entry);
  }
  return shown;
}

/** The time of the newest reply, or 0. The server takes a yes only for a question that is no newer. */
export function seenUpTo(entries: Entry[]): number {
  return entries.findLast((entry) => entry.kind === "reply" && !entry.replaces)?.at ?? 0;
}

/** Whether the last word is the visitor's, and on its way to an answer. */
export function awaitsReply(items: Item[]): boolean {
  const last = items.at(-1);
  return last?.kind === "said" && !last.failure;
}

/** Whether nothing has been asked yet, or since starting over. */
export function isFresh(items: Item[]): boolean {
  const last = items.findLast((item) => item.kind === "said");
  return !last || isReset(last);
}

export function isReset(item: Item): boolean {
  return item.kind === "said" && !item.failure && item.said.kind === "text" && item.said.text === RESET;
}

/**
 * A question is over once the visitor says anything, or another is asked. An aside stays open until it is used,
 * and a card until it is replaced. A result's action stays open, except while a press of it awaits its answer.
 */
function buttonsOf(reply: Reply, later: Entry[]): ShownButton[] {
  const pressed = later.flatMap((entry) => (entry.kind === "press" && entry.reply === reply.id ? [entry.button] : []));
  const asideOver = pressed.some(isQuiet);
  const questionOver =
    !isCard(reply) &&
    later.some((entry) => (entry.kind === "reply" ? !isCard(entry) && entry.buttons.some(isAnswer) : !isAside(entry)));
  const last = later.findLast((entry) => entry.kind === "reply" || !isAside(entry));
  const awaited = last?.kind === "press" && last.reply === reply.id ? last.button.value : undefined;
  return reply.buttons.map((button) => {
    if (button.lasting) return { ...button, state: button.value === awaited ? "chosen" : "open" };
    if (pressed.some(({ value }) => value === button.value)) return { ...button, state: "chosen" };
    return { ...button, state: (isQuiet(button) ? asideOver : questionOver) ? "spent" : "open" };
  });
}

export const isQuiet = (button: ReplyButton) => button.style === "quiet";
export const isAnswer = (button: ReplyButton) => !isQuiet(button) && !button.lasting;
const isCard = (reply: Reply) => reply.replaceable && !reply.buttons.some(({ lasting }) => lasting);
const isAside = (said: Said) => said.kind === "press" && isQuiet(said.button);

export function keyOf(item: Item): string {
  return `${item.kind}:${entryOf(item).id}`;
}

export function entryOf(item: Item): Entry {
  return item.kind === "said" ? item.said : item.reply;
}

export function followsPause(item: Item, before: Item | undefined): boolean {
  return !before || entryOf(item).at - entryOf(before).at > PAUSE;
}
