import { type Context, refusal } from "../handler.ts";
import { today } from "../sample-data/calendar.ts";
import { stockOn } from "../sample-data/products.ts";

interface Params {
  product?: string;
  skus?: string[];
  level?: "low" | "sufficient";
}

export default function run({ product, skus = [], level }: Params, ctx: Context) {
  const date = today(ctx.caller.timezone);
  const stock = stockOn(date);
  const unknown = skus.filter((sku) => !stock.some((item) => item.sku === sku));
  if (unknown.length > 0) throw refusal("NO_SUCH_SKU", `There is no product ${unknown.join(", ")}.`);

  const wantsAll = !product && skus.length === 0;
  // A product that is named is shown at any level, since that answers "are we low on it?".
  const items = wantsAll
    ? stock.filter(({ low }) => !level || low === (level === "low"))
    : stock.filter(({ sku, name }) => skus.includes(sku) || name.toLowerCase() === product);
  return { items, low: items.filter(({ low }) => low).map(({ sku }) => sku), date, sample: true };
}
