import type { Context } from "../../handler.ts";
import { daysBetween, today } from "../../sample-data/calendar.ts";
import { type Params, search } from "../search.ts";

export { check } from "../search.ts";

const DAYS_TO_PAY = 7;

export default function run(params: Params, ctx: Context) {
  const date = today(ctx.caller.timezone);
  const orders = search(params, ctx).map((order) => ({
    ...order,
    overdue: order.status === "pending" && daysBetween(order.date, date) > DAYS_TO_PAY,
  }));
  const total = orders.filter(({ status }) => status !== "cancelled").reduce((sum, { amount }) => sum + amount, 0);
  return { orders, total, currency: "USD", sample: true };
}
