import type { BotMessage, Person } from "@skillway/testkit";

export interface Findings {
  messages: number;
  unanswered: number;
  /** Replies, or writes, that came before an earlier message's. */
  outOfOrder: number;
  writesRunTwice: number;
  /** Writes that were reported as done and never ran. */
  writesMadeUp: number;
  /** Messages answered with a notice in place of a result: a write's outcome is unknown, or it was set aside. */
  notices: number;
  /** Calls that took over 3 s. Each frees its conversation, so its result may come after later ones. */
  backgrounded: number;
  repeatedReplies: number;
}

const isWrite = (n: number) => n % 4 === 1;

/** A person's nth message. One in four is a write. */
export const commandFor = (n: number) => `!${isWrite(n) ? "book" : "look"} n=${n}`;

/** Holds what people saw, and the ledger that the write skill kept, against what they sent. */
export function audit(people: Person[], sentEach: number, shown: readonly BotMessage[], ledger: string): Findings {
  const findings = {
    messages: people.length * sentEach,
    unanswered: 0,
    outOfOrder: 0,
    writesRunTwice: 0,
    writesMadeUp: 0,
    notices: 0,
    backgrounded: 0,
    repeatedReplies: 0,
  };
  const entries = ledger.split("\n").map((line) => line.split(" "));

  for (const person of people) {
    const texts = shown.flatMap(({ onlyFor, text }) => (onlyFor === person.id ? text : []));
    const results = texts.flatMap((text) => text.match(/^done (\d+)/)?.[1] ?? []).map(Number);
    const written = entries.filter(([caller]) => caller === person.account).map(([, n]) => Number(n));
    const backgrounded = texts.filter((text) => text.startsWith("Working on it")).length;
    // Notices bear no number, so they stand for the messages that have no result.
    const notices = texts.length - results.length - backgrounded;
    const withoutResult = sentEach - new Set(results).size;

    findings.unanswered += Math.max(0, withoutResult - notices);
    findings.outOfOrder += Math.max(0, Math.max(overtaken(results), overtaken(written)) - backgrounded);
    findings.writesRunTwice += written.length - new Set(written).size;
    findings.writesMadeUp += results.filter((n) => isWrite(n) && !written.includes(n)).length;
    findings.notices += Math.min(notices, withoutResult);
    findings.backgrounded += backgrounded;
    findings.repeatedReplies += results.length - new Set(results).size + Math.max(0, notices - withoutResult);
  }
  return findings;
}

/** How many of the numbers come after a higher one. */
function overtaken(numbers: number[]): number {
  return numbers.filter((n, i) => numbers.slice(0, i).some((earlier) => earlier > n)).length;
}

/** The findings that break a guarantee, by name. */
export function breaches({ unanswered, outOfOrder, writesRunTwice, writesMadeUp }: Findings): string[] {
  return Object.entries({ unanswered, outOfOrder, writesRunTwice, writesMadeUp })
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `${name}: ${count}`);
}
