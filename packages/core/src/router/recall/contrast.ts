import { highest, sum } from "./scale.ts";
import { addTo, dot } from "./vector.ts";

const RIDGE = 0.3;
const ROUNDS = 12;

/**
 * Similar skills are all near a message, mostly for what they have in common. Rebuilding the message from
 * their examples together (ridge regression, by coordinate descent) shows whose examples it takes to do so.
 * Gives each group's part in that, from 0 to 1 for the largest.
 */
export function contrast(message: Float32Array, groups: readonly (readonly Float32Array[])[]): number[] {
  const parts = groups.map((vectors) => vectors.map((vector) => ({ vector, weight: 0 })));
  const order = parts.flat();
  const unexplained = message.slice();

  for (let round = 0; round < ROUNDS; round++) {
    for (const part of order) {
      const step = (dot(part.vector, unexplained) - RIDGE * part.weight) / (1 + RIDGE);
      part.weight += step;
      addTo(unexplained, part.vector, -step);
    }
  }

  const totals = parts.map((group) => Math.max(0, sum(group.map(({ weight }) => weight))));
  const largest = highest(totals);
  return totals.map((total) => (largest > 0 ? total / largest : 1));
}
