import type { Context } from "../../handler.ts";
import { draw } from "../../sample-data/draw.ts";
import { PRODUCTS } from "../../sample-data/products.ts";

interface Params {
  products: string[];
  /** One for each product, or one for them all. */
  quantities: number[];
}

const orderedKey = (sku: string) => `ordered:${sku}`;

/** Follows from the parameters alone, so that what is bought tomorrow is what was approved today. */
function orderFor({ products, quantities }: Params) {
  const lines = products.flatMap((product, index) => {
    const quantity = quantities[index] ?? quantities[0] ?? 0;
    const found = PRODUCTS.find(({ name }) => name.toLowerCase() === product);
    return found ? { sku: found.sku, name: found.name, quantity, amount: quantity * found.price } : [];
  });
  return { lines, total: lines.reduce((sum, { amount }) => sum + amount, 0) };
}

export async function check(params: Params, ctx: Context) {
  if (![1, params.products.length].includes(params.quantities.length))
    return { ask: "quantities", message: `How many of each, in this order: ${params.products.join(", ")}?` };
  const { lines, total } = orderFor(params);
  const items = await Promise.all(
    lines.map(async ({ sku, name, quantity }) => {
      const earlier = await ctx.state.get<number>(orderedKey(sku));
      return `${quantity} × ${name}${earlier ? ` (${earlier} ordered before)` : ""}`;
    }),
  );
  return { summary: `${items.join(", ")}, for $${total}. Sample data: nothing is really bought.` };
}

export default async function run(params: Params, ctx: Context) {
  const order = orderFor(params);
  for (const { sku, quantity } of order.lines) {
    await ctx.state.set(orderedKey(sku), quantity + ((await ctx.state.get<number>(orderedKey(sku))) ?? 0));
  }
  return {
    id: `PO-${100_000 + draw(ctx.requestId, 900_000)}`,
    ...order,
    approved: ctx.approval !== null,
    sample: true,
  };
}
