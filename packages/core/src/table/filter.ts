import type { Decimal } from "decimal.js";
import type { Json } from "../base/json.ts";
import { textOf } from "../base/template.ts";
import type { Condition } from "../model/query.ts";
import { ISO_DAY } from "../params/values/calendar.ts";
import { quantitiesOf, unitsAgree } from "./quantity.ts";
import type { Column, Table } from "./table.ts";

export function columnAt({ columns }: Table, key: string | undefined): Column | undefined {
  return columns.find((column) => column.key === key);
}

/** Whether a condition's values are of the kind that its column holds. Only numbers and dates have an order. */
export function suits({ test, values }: Condition, column: Column): boolean {
  if (test === "contains" || (test === "is" && column.kind !== "date")) return true;
  if (column.kind === "date") return values.every((value) => ISO_DAY.test(String(value)) || (test === "is" && !value));
  return column.kind === "number" && values.every((value) => amountOf(value) !== undefined);
}

/** Tells whether a row meets a condition: undefined where that can't be said, as of euros against dollars. */
export function testerOf(table: Table, condition: Condition): (row: number) => boolean | undefined {
  const column = columnAt(table, condition.column);
  const passes = column && positiveTester(table, column, condition);
  return (row) => {
    const outcome = passes?.(row);
    return outcome === undefined ? undefined : outcome !== (condition.not ?? false);
  };
}

function positiveTester(table: Table, column: Column, condition: Condition): (row: number) => boolean | undefined {
  const { test, values, unit = "" } = condition;
  const texts = values.map(folded);
  const hasText = (row: number) =>
    [column.cells[row] ?? null]
      .flat()
      .map(folded)
      .some((cell) => texts.some((text) => (test === "is" ? cell === text : cell.includes(text))));
  if (test === "contains") return hasText;

  if (column.kind === "number") {
    const amounts = values.flatMap((value) => amountOf(value) ?? []);
    return (row) => {
      const quantity = column.quantities[row];
      if (!quantity) return test === "is" ? hasText(row) : undefined;
      if (!unitsAgree(quantity.unit, unit)) return undefined;
      const orders = amounts.map((amount) => quantity.amount.comparedTo(amount));
      return holds(test, orders, orders);
    };
  }
  if (column.kind === "date") {
    const end = columnAt(table, condition.through);
    const ordersOf = (day: string) => values.flatMap((value) => (value ? day.localeCompare(String(value)) : []));
    return (row) => {
      const first = column.days[row];
      if (!first) return test === "is" ? hasText(row) : undefined;
      return holds(test, ordersOf(first), ordersOf((end?.kind === "date" && end.days[row]) || first));
    };
  }
  // A flag that a row lacks is off.
  return column.kind === "boolean" ? (row) => hasText(row) || (!column.cells[row] && texts.includes("false")) : hasText;
}

/** `low` and `high` are how the two ends of a cell, which are mostly the same, compare with each value. */
function holds(test: Exclude<Condition["test"], "contains">, low: number[], high: number[]): boolean {
  const [from = 0, to = 0] = [low.at(-1), high[0]];
  switch (test) {
    case "is":
      return low.some((order, index) => order <= 0 && (high[index] ?? 0) >= 0);
    case "above":
      return to > 0;
    case "atLeast":
      return to >= 0;
    case "below":
      return from < 0;
    case "atMost":
      return from <= 0;
    case "between":
      return to >= 0 && from <= 0;
  }
}

function amountOf(value: Json): Decimal | undefined {
  return quantitiesOf([value])?.[0]?.amount;
}

function folded(value: Json): string {
  return textOf(value).trim().toLowerCase();
}
