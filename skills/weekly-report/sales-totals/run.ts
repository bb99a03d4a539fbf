import { type Context, refusal } from "../../handler.ts";
import { addDays, daysBetween, mondayOf, today } from "../../sample-data/calendar.ts";
import { type Order, ordersBetween } from "../../sample-data/orders.ts";
import { PRODUCTS } from "../../sample-data/products.ts";
import type { Figures } from "../figures.ts";

interface Params {
  start_date?: string;
  end_date?: string;
  preceding?: boolean;
}

const LONGEST_RANGE_DAYS = 366;

const revenueOf = (orders: Order[]) => orders.reduce((sum, { amount }) => sum + amount, 0);

export default function run({ start_date, end_date, preceding }: Params, ctx: Context): Figures {
  const now = today(ctx.caller.timezone);
  const last = end_date && end_date < now ? end_date : now;
  const first = start_date ?? mondayOf(last);
  const days = daysBetween(first, last) + 1;
  if (days < 1) throw refusal("BAD_RANGE", `There are no sales from ${first} to ${last}: today is ${now}.`);
  if (days > LONGEST_RANGE_DAYS) throw refusal("BAD_RANGE", `The range covers ${days} days. Pick a year or less.`);

  // Going back by whole weeks compares a Monday to Wednesday with a Monday to Wednesday.
  const shift = preceding ? -7 * Math.ceil(days / 7) : 0;
  const period = { start_date: addDays(first, shift), end_date: addDays(last, shift) };
  const placed = ordersBetween(period.start_date, period.end_date, now);
  const sold = placed.filter(({ status }) => status !== "cancelled");
  const products = PRODUCTS.map(({ name }) => ({
    name,
    revenue: revenueOf(sold.filter(({ product }) => product === name)),
  })).sort((a, b) => b.revenue - a.revenue);
  return { ...period, revenue: revenueOf(sold), orders: sold.length, cancelled: placed.length - sold.length, products };
}
