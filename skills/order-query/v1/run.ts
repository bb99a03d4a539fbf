import type { Context } from "../../handler.ts";
import { type Params, search } from "../search.ts";

export { check } from "../search.ts";

export default function run(params: Params, ctx: Context) {
  const orders = search(params, ctx).map(({ id, date, customer, status }) => ({ id, date, customer, status }));
  return { orders, sample: true };
}
