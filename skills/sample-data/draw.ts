import { createHash } from "node:crypto";

/** A whole number below `limit` that looks random, and is always the same for a seed. */
export function draw(seed: string, limit: number): number {
  return createHash("sha256").update(seed).digest().readUInt32BE() % limit;
}

type Filled = readonly [unknown, ...unknown[]];

/** The item at `index`, going round the list as often as it takes. */
export function cycle<Items extends Filled>(items: Items, index: number): Items[number] {
  return items[index % items.length];
}

export function pick<Items extends Filled>(seed: string, items: Items): Items[number] {
  return cycle(items, draw(seed, items.length));
}
