import { Environment } from "@marcbachmann/cel-js";
import { isLongInteger } from "./parse-json.ts";

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};
const ORDER: Record<string, (a: number | bigint, b: number | bigint) => boolean> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

/** JSON has one kind of number, and CEL won't mix its two, so `price * 2` needs these overloads. */
export function createEnvironment(): Environment {
  const cel = new Environment({
    unlistedVariablesAreDyn: true,
    homogeneousAggregateLiterals: false,
    enableOptionalTypes: true,
  });
  for (const [operator, apply] of Object.entries(ARITHMETIC)) {
    const mixed = (a: number | bigint, b: number | bigint) => apply(asDouble(a), asDouble(b));
    cel.registerOperator(`double ${operator} int: double`, mixed);
    cel.registerOperator(`int ${operator} double: double`, mixed);
  }
  // A long integer is text, and still compares as the number that it is.
  cel.registerOperator("string == int", (a: string, b: bigint) => isLongInteger(a) && BigInt(a) === b);
  for (const [operator, holds] of Object.entries(ORDER)) {
    const compare = (a: string | number | bigint, b: string | number | bigint) =>
      holds(asComparable(a), asComparable(b));
    for (const type of ["int", "double"]) {
      cel.registerOperator(`string ${operator} ${type}`, compare);
      cel.registerOperator(`${type} ${operator} string`, compare);
    }
  }
  return cel;
}

function asDouble(value: number | bigint): number {
  if (typeof value === "number" || Number.isSafeInteger(Number(value))) return Number(value);
  throw new Error(`${value} would be rounded. Put int() around both sides`);
}

function asComparable(value: string | number | bigint): number | bigint {
  if (typeof value !== "string") return value;
  if (isLongInteger(value)) return BigInt(value);
  throw new Error("a text can't be compared with a number");
}
