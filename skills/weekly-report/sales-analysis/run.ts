import type { Figures } from "../figures.ts";

type Compared = Pick<Figures, "revenue" | "orders" | "cancelled" | "products">;

export default function run({ current, previous }: { current: Compared; previous: Compared }) {
  const average = ({ revenue, orders }: Compared) => (orders === 0 ? 0 : Math.round(revenue / orders));
  const measures = [
    measure("Revenue ($)", current.revenue, previous.revenue),
    measure("Orders", current.orders, previous.orders),
    measure("Average order ($)", average(current), average(previous)),
    measure("Cancelled orders", current.cancelled, previous.cancelled),
  ];

  const revenueOf = ({ products }: Compared, name: string) => products.find((each) => each.name === name)?.revenue ?? 0;
  const moves = [...new Set([...current.products, ...previous.products].map(({ name }) => name))]
    .map((name) => ({ name, by: revenueOf(current, name) - revenueOf(previous, name) }))
    .sort((a, b) => b.by - a.by);
  return { measures, rose: moves.find(({ by }) => by > 0) ?? null, fell: moves.findLast(({ by }) => by < 0) ?? null };
}

/** `percent` is null when there was nothing to grow from. */
function measure(name: string, current: number, previous: number) {
  return {
    name,
    current,
    previous,
    percent: previous === 0 ? null : Math.round((100 * (current - previous)) / previous),
  };
}
