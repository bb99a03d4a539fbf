import type { Context } from "../handler.ts";
import { addDays, today } from "../sample-data/calendar.ts";
import { ordersBetween } from "../sample-data/orders.ts";
import { stockOn } from "../sample-data/products.ts";

/** It takes no date, so a trigger or a person's schedule gets the right one on any day. */
export default function run(_: unknown, ctx: Context) {
  const day = today(ctx.caller.timezone);
  const date = addDays(day, -1);
  const orders = ordersBetween(date, date, day).filter(({ status }) => status !== "cancelled");
  return {
    date,
    orders: orders.length,
    revenue: orders.reduce((sum, { amount }) => sum + amount, 0),
    unpaid: orders.filter(({ status }) => status === "pending").length,
    low: stockOn(day).flatMap(({ name, low }) => (low ? name : [])),
    sample: true,
  };
}
