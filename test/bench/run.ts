// `npm run bench [-- MEASURE...]` prints the figures of docs/benchmarks.md, each beside its bound.
// It needs Linux, Redis and PostgreSQL.
import { MEASURES } from "./measures.ts";
import type { Result } from "./result.ts";

const names = process.argv.slice(2);
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) throw new Error(`There is no measure "${unknown}". Name any of ${Object.keys(MEASURES).join(", ")}.`);

const figure = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function cellsOf({ measure, unit, value, against, bound }: Result): string[] {
  const judged = against ? value / against[1] : value;
  const held = against ? [`${against[0]}: ${figure(against[1])} ${unit}`, judged.toFixed(2)] : ["", ""];
  const cells = [measure, `${figure(value)} ${unit}`, ...held];
  if (!bound) return [...cells, ""];
  const [target, met] =
    "atMost" in bound ? [`≤ ${bound.atMost}`, judged <= bound.atMost] : [`≥ ${bound.atLeast}`, judged >= bound.atLeast];
  return [...cells, `${target}: ${met ? "met" : "**missed**"}`];
}

console.log("| Measure | Figure | Against | Ratio | Target |\n|---|--:|--:|--:|---|");
for (const [name, measure] of Object.entries(MEASURES)) {
  if (names.length > 0 && !names.includes(name)) continue;
  for await (const result of measure()) console.log(`| ${cellsOf(result).join(" | ")} |`);
}
