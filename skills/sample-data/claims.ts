import { addDays, daysBetween } from "./calendar.ts";
import { cycle, draw, pick } from "./draw.ts";
import { type Employee, STAFF } from "./staff.ts";

export interface Claim {
  id: string;
  date: string;
  employee_id: string;
  name: string;
  category: string;
  /** In US dollars. */
  amount: number;
}

export const PERIOD_DAYS = 30;

// One claim is filed a day, by each employee in turn, so a claim follows from its day.
const FIRST_DAY = "2020-01-01";
const FIRST_NUMBER = 50_000;
const CATEGORIES = ["flight", "hotel", "meals", "taxi", "training"] as const;
/** Each goes over their limit once a period, so that an audit finds something on any day. */
const OVERSPENDERS = ["E-01", "E-02", "E-04", "E-07"];

/** The claims of the period that ends today, oldest first, each with the employee who filed it. */
export function recentClaims(today: string): { claim: Claim; employee: Employee }[] {
  const first = daysBetween(FIRST_DAY, today) - PERIOD_DAYS + 1;
  return Array.from({ length: PERIOD_DAYS }, (_, index) => claimOn(first + index));
}

function claimOn(day: number): { claim: Claim; employee: Employee } {
  const employee = cycle(STAFF, day);
  const { id, name, limit } = employee;
  const isOver = OVERSPENDERS.includes(id) && day % PERIOD_DAYS < STAFF.length;
  const claim = {
    id: `EX-${FIRST_NUMBER + day}`,
    date: addDays(FIRST_DAY, day),
    employee_id: id,
    name,
    category: pick(`category ${day}`, CATEGORIES),
    amount: (isOver ? limit : 0) + 20 + draw(`amount ${day}`, limit - 20),
  };
  return { claim, employee };
}
