import { highest, sum } from "./scale.ts";
import { addTo, dot } from "./vector.ts";

const RIDGE = 0.3;
const ROUNDS = 8;
const CLOSE_ENOUGH = 1e-8;

/**
 * Similar skills are all near a message, mostly for what they have in common. Rebuilding the message from
 * their examples together shows whose examples it takes to do so.
 * Gives each group's part in that, from 0 to 1 for the largest.
 */
export function contrast(message: Float32Array, groups: readonly (readonly Float32Array[])[]): number[] {
  const weights = [...regress(message, groups.flat())];
  const parts = groups.map(({ length }) => Math.max(0, sum(weights.splice(0, length))));
  const largest = highest(parts);
  return parts.map((part) => (largest > 0 ? part / largest : 1));
}

/** Ridge regression by conjugate gradients, which gives equal examples equal weights however early it stops. */
function regress(target: Float32Array, examples: readonly Float32Array[]): Float32Array {
  const similaritiesTo = (vector: Float32Array) => Float32Array.from(examples, (example) => dot(example, vector));
  const weights = new Float32Array(examples.length);
  const residual = similaritiesTo(target);
  let direction = residual.slice();
  let error = dot(residual, residual);

  for (let round = 0; round < ROUNDS && error > CLOSE_ENOUGH; round++) {
    const rebuilt = new Float32Array(target.length);
    for (const [i, example] of examples.entries()) addTo(rebuilt, example, direction[i] ?? 0);
    const effect = similaritiesTo(rebuilt);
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
