import { createHash } from "node:crypto";

/** A whole number below `limit` that looks random, and is always the same for a seed. */
export function draw(seed: string, limit: number): number {
  return createHash("sha256").update(seed).digest().readUInt32BE() % limit;
}

/** The item at `index`, going round the list as often as it takes. */
export function cycle<Item>(items: readonly [Item, ...Item[]], index: number): Item {
  return items[index % items.length] ?? items[0];
}

export function pick<Item>(seed: string, items: readonly [Item, ...Item[]]): Item {
  return cycle(items, draw(seed, items.length));
}
