import { digest } from "../base/json.ts";
import { truncate } from "../base/truncate.ts";
import type { Outgoing } from "../model/outgoing.ts";
import type { Adapter } from "../ports/adapter.ts";
import { splitReply } from "../reply/split.ts";

const LONGEST_LABEL = 75;
const NOT_LAST = { buttons: [], report: undefined, replaceableUntil: undefined, asks: undefined };

/** A reply's text, as each of the platform's messages would hold it. */
export function partsOf(adapter: Adapter, markdown: string): string[] {
  return splitReply(markdown, adapter.capabilities.messageSize, adapter.measure?.bind(adapter));
}

export const idOfPart = (whole: string, index: number) => digest([whole, index]);

/** Turns one reply into the messages that carry it on this platform. The last one has the buttons. */
export function compose(adapter: Adapter, whole: Omit<Outgoing, "attempts">, parts: string[]): Outgoing[] {
  const { buttons: most } = adapter.capabilities;
  // One thumb without the other would only ask for praise.
  const fitting = whole.buttons.length > most ? whole.buttons.filter(({ style }) => style !== "quiet") : whole.buttons;
  const buttons = fitting
    .slice(0, most)
    .map((button) => ({ ...button, label: truncate(button.label, LONGEST_LABEL) || "–" }));
  return parts.map((markdown, index) => {
    const part = {
      ...whole,
      id: idOfPart(whole.id, index),
      markdown,
      attempts: 0,
      ...(index > 0 && { replaces: undefined }),
    };
    return index === parts.length - 1 ? { ...part, buttons } : { ...part, ...NOT_LAST };
  });
}
