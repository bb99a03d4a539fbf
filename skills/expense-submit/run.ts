import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { type Context, refusal } from "../handler.ts";

interface Params {
  amount: number;
  category: string;
  receipt: { name: string; type: string; size: number; path: string };
}

export default async function run({ amount, category, receipt }: Params, ctx: Context) {
  // The same bytes under another name are still the same receipt.
  const hash = createHash("sha256").update(await readFile(receipt.path));
  const key = `receipt:${ctx.caller.id}:${hash.digest("hex")}`;
  const earlier = await ctx.state.get<{ id: string }>(key);
  if (earlier) throw refusal("ALREADY_FILED", earlier.id);

  const number = ((await ctx.state.get<number>("latest")) ?? 90_000) + 1;
  const id = `EX-${number}`;
  await ctx.state.set("latest", number);
  await ctx.state.set(key, { id, amount, category });
  return { id };
}
