import type { Example } from "./example.ts";
import { blend, highest, sum } from "./scale.ts";
import { addTo, dot } from "./vector.ts";

const RIDGE = 0.2;
const ROUNDS = 12;
const CLOSE_ENOUGH = 1e-8;

/** A text as one vector in two parts. Its wording is sparse: the columns of its grams, which all have one value. */
interface Row {
  meaning: Float32Array;
  columns: number[];
  value: number;
}

/**
 * Similar skills are all near a message, mostly for what they have in common. Rebuilding the message from
 * their examples together, in meaning and in wording, shows whose examples it takes to do so.
 * Gives each group's part in that, from 0 to 1 for the largest.
 */
export function contrast(message: Example, groups: readonly (readonly Example[])[], wordingShare: number): number[] {
  const columns = new Map<string, number>();
  const columnOf = (gram: string) => columns.get(gram) ?? columns.set(gram, columns.size).size - 1;
  const rowOf = ({ vector, grams }: Example): Row => ({
    meaning: vector,
    columns: grams.map(columnOf),
    value: 1 / Math.sqrt(grams.length || 1),
  });
  const target = rowOf(message);
  const examples = groups.flat().map(rowOf);

  /** How like each example is to a weighted sum of rows. */
  function likenessTo(rows: readonly Row[], weights: Float32Array): Float32Array {
    const meaning = new Float32Array(message.vector.length);
    const wording = new Float32Array(columns.size);
    for (const [i, row] of rows.entries()) {
      const weight = weights[i] ?? 0;
      addTo(meaning, row.meaning, weight);
      for (const column of row.columns) wording[column] = (wording[column] ?? 0) + weight * row.value;
    }
    return Float32Array.from(examples, (row) => {
      const shared = row.columns.reduce((total, column) => total + (wording[column] ?? 0), 0);
      return blend(dot(row.meaning, meaning), shared * row.value, wordingShare);
    });
  }

  const weights = [...regress(likenessTo([target], Float32Array.of(1)), (each) => likenessTo(examples, each))];
  const parts = groups.map(({ length }) => Math.max(0, sum(weights.splice(0, length))));
  const largest = highest(parts);
  return parts.map((part) => (largest > 0 ? part / largest : 1));
}

/** Ridge regression by conjugate gradients, which gives equal examples equal weights however early it stops. */
function regress(target: Float32Array, likenessOf: (weights: Float32Array) => Float32Array): Float32Array {
  const weights = new Float32Array(target.length);
  const residual = target.slice();
  let direction = residual.slice();
  let error = dot(residual, residual);

  for (let round = 0; round < ROUNDS && error > CLOSE_ENOUGH; round++) {
    const effect = likenessOf(direction);
    addTo(effect, direction, RIDGE);

    const step = error / dot(direction, effect);
    addTo(weights, direction, step);
    addTo(residual, effect, -step);

    const remaining = dot(residual, residual);
    const next = residual.slice();
    addTo(next, direction, remaining / error);
    [direction, error] = [next, remaining];
  }
  return weights;
}
