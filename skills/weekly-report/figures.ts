/** A period's sales, in US dollars. Cancelled orders count only in `cancelled`. */
export interface Figures {
  start_date: string;
  end_date: string;
  revenue: number;
  orders: number;
  cancelled: number;
  /** Highest revenue first. */
  products: { name: string; revenue: number }[];
}
