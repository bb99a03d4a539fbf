import { addDays, daysBetween } from "./calendar.ts";
import { CUSTOMERS } from "./customers.ts";
import { cycle, draw, pick } from "./draw.ts";
import { PRODUCTS } from "./products.ts";

export type Status = "pending" | "paid" | "shipped" | "cancelled";

export interface Order {
  id: string;
  date: string;
  customer_id: string;
  customer: string;
  product: string;
  quantity: number;
  /** In US dollars. */
  amount: number;
  status: Status;
}

// Every order follows from its serial number, so it is the same whenever it is looked up.
const FIRST_DAY = "2020-01-01";
const FIRST_NUMBER = 10_000;
const ORDERS_A_DAY = 3;
/** Shorter than a week's orders, so that every week has every status. */
const STATUSES = [
  "shipped",
  "paid",
  "pending",
  "shipped",
  "cancelled",
  "paid",
  "shipped",
  "pending",
  "paid",
  "shipped",
] as const;

/** Both ends count. There are no orders after `today`. */
export function ordersBetween(start: string, end: string, today: string): Order[] {
  const first = Math.max(0, daysBetween(FIRST_DAY, start)) * ORDERS_A_DAY;
  const afterLast = (daysBetween(FIRST_DAY, end < today ? end : today) + 1) * ORDERS_A_DAY;
  return Array.from({ length: Math.max(0, afterLast - first) }, (_, index) => orderWith(first + index));
}

export function findOrder(id: string, today: string): Order | undefined {
  const serial = Number(/^SO-(\d{5})$/.exec(id)?.[1]) - FIRST_NUMBER;
  const order = serial >= 0 ? orderWith(serial) : undefined;
  return order && order.date <= today ? order : undefined;
}

function orderWith(serial: number): Order {
  const customer = pick(`customer ${serial}`, CUSTOMERS);
  const product = pick(`product ${serial}`, PRODUCTS);
  const quantity = 1 + draw(`quantity ${serial}`, 12);
  return {
    id: `SO-${FIRST_NUMBER + serial}`,
    date: addDays(FIRST_DAY, Math.floor(serial / ORDERS_A_DAY)),
    customer_id: customer.id,
    customer: customer.name,
    product: product.name,
    quantity,
    amount: quantity * product.price,
    status: cycle(STATUSES, serial),
  };
}
