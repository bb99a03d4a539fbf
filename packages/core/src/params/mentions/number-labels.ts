import type { FoundNumber } from "../../language/quantity-words.ts";
import { isFiller } from "../../language/vocabulary.ts";
import { isAbout } from "../field.ts";
import type { MarkedMessage } from "../message.ts";
import { pull, type Surroundings, surroundings } from "./cues.ts";

export type NumberInPlace = FoundNumber & { around: Surroundings };

/**
 * Gives each number the words that tell of it. A name between two numbers counts the first in "3 nights 2 adults",
 * but labels the second in "quantity 5 price 20" and in "log 90 on project 7", and then says nothing of the first.
 */
export function withOwnWords(message: MarkedMessage, found: readonly FoundNumber[]): NumberInPlace[] {
  const fields = message.fields.filter(({ kind }) => kind === "number");
  const namedBy = (word = "") => fields.filter((field) => pull(word, field) === 4);
  const numbers = found.map((number) => ({ ...number, around: surroundings(message.text, number) }));

  // From the end, since what follows a number is its unit unless it labels the next.
  for (const [index, next] of [...numbers.entries()].reverse()) {
    const number = numbers[index - 1];
    if (!number) break;
    const between = surroundings(message.text.slice(number.end), { start: next.start - number.end, end: Infinity });
    const labelled = namedBy(between.leading[0]);
    const [unit = ""] = next.around.trailing;
    const hasUnit = !isFiller(unit) && fields.some((field) => pull(unit, field) >= 3);
    const isCode = labelled.some((field) => isAbout(field, "code"));
    if (labelled.length === 0 || hasUnit) continue;

    const { leading, trailing } = number.around;
    const labelAt = trailing.findIndex((word) => namedBy(word).some((field) => labelled.includes(field)));
    // Nothing is counted in ids, so only another name may be the first number's unit.
    if (labelAt === 0 && !isCode && namedBy(leading[0]).length === 0) continue;
    if (labelAt >= 0) number.around = { leading, trailing: trailing.slice(0, labelAt) };
    next.around = { ...next.around, leading: between.leading };
  }
  return numbers;
}
