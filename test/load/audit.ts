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
    repeatedReplies: 0,
  };
  const entries = ledger.split("\n").map((line) => line.split(" "));

  for (const person of people) {
    const written = entries.filter(([caller]) => caller === person.account).map(([, n]) => Number(n));
    findings.writesRunTwice += written.length - new Set(written).size;
    findings.outOfOrder += written.filter((n, i) => n < (written[i - 1] ?? 0)).length;

    let [next, notices] = [0, 0];
    /** Notices bear no number, so those since the last result answer the messages that it skipped. */
    const skipTo = (n: number) => {
      const answered = Math.min(n - next, notices);
      findings.notices += answered;
      findings.unanswered += n - next - answered;
      findings.repeatedReplies += notices - answered;
      [next, notices] = [n + 1, 0];
    };
    for (const { text } of shown.filter(({ onlyFor }) => onlyFor === person.id)) {
      const n = Number(text.match(/^done (\d+)/)?.[1]);
      if (Number.isNaN(n)) notices++;
      else if (n === next - 1) findings.repeatedReplies++;
      else if (n < next) findings.outOfOrder++;
      else skipTo(n);
      if (isWrite(n) && !written.includes(n)) findings.writesMadeUp++;
    }
    skipTo(sentEach);
  }
  return findings;
}

/** The findings that break a guarantee, by name. */
export function breaches({ unanswered, outOfOrder, writesRunTwice, writesMadeUp }: Findings): string[] {
  return Object.entries({ unanswered, outOfOrder, writesRunTwice, writesMadeUp })
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `${name}: ${count}`);
}
