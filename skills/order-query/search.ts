import { type Context, refusal } from "../handler.ts";
import { daysBetween, today } from "../sample-data/calendar.ts";
import { type Order, ordersBetween, type Status } from "../sample-data/orders.ts";

export interface Params {
  start_date: string;
  end_date: string;
  status?: Status;
  customer?: string;
}

const LONGEST_RANGE_DAYS = 366;

export function check({ start_date, end_date }: Params) {
  const days = daysBetween(start_date, end_date) + 1;
  if (days > LONGEST_RANGE_DAYS) throw refusal("RANGE_TOO_LONG", `The range covers ${days} days.`);
  return days < 1 ? { ask: "end_date", message: `That ends before it starts on ${start_date}. Up to which date?` } : {};
}

export function search({ start_date, end_date, status, customer }: Params, ctx: Context): Order[] {
  return ordersBetween(start_date, end_date, today(ctx.caller.timezone))
    .filter((order) => !status || order.status === status)
    .filter((order) => !customer || order.customer_id === customer);
}
