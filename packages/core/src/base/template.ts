import { Liquid, type LiquidOptions, toValue } from "liquidjs";
import { escapeMarkdown } from "./escape.ts";
import { inSlices } from "./event-loop.ts";
import { fromBigInt, isLongInteger } from "./parse-json.ts";

const RENDER_LIMIT = 2000;

const OPTIONS: LiquidOptions = {
  strictFilters: true,
  ownPropertyOnly: true,
  // A date reads the same on every server.
  preserveTimezones: true,
  timezoneOffset: 0,
  renderLimit: RENDER_LIMIT,
  memoryLimit: 50_000_000,
};

/** Tags that read files, or that write a value without escaping it. */
const REMOVED_TAGS = ["include", "render", "layout", "block", "echo", "cycle"];

/** Liquid's own would round a long integer. */
const WHOLE_ARITHMETIC: Record<string, (a: bigint, b: bigint) => bigint> = {
  plus: (a, b) => a + b,
  minus: (a, b) => a - b,
  times: (a, b) => a * b,
  modulo: (a, b) => a % b,
};

function createLiquid(escapeValue: (text: string) => string): Liquid {
  const liquid = new Liquid({ ...OPTIONS, outputEscape: (value) => escapeValue(textOf(toValue(value))) });
  for (const tag of REMOVED_TAGS) delete liquid.tags[tag];
  for (const [name, exactly] of Object.entries(WHOLE_ARITHMETIC)) {
    const rounding = liquid.filters[name] as (a: unknown, b: unknown) => unknown;
    liquid.registerFilter(name, (a, b) => {
      const isExact = [a, b].some(isLongInteger) && [a, b].every((each) => /^-?\d+$/.test(String(each)));
      return isExact ? fromBigInt(exactly(BigInt(a), BigInt(b))) : rounding(a, b);
    });
  }
  return liquid;
}

const markdownLiquid = createLiquid(escapeMarkdown);
const textLiquid = createLiquid((text) => text);

/** A value as a person would write it. */
export function textOf(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** Throws if the template isn't valid Liquid. */
export function checkTemplate(template: string): void {
  markdownLiquid.parse(template);
}

/** Renders a Liquid template to Markdown in which every value is plain text. */
export function renderMarkdown(template: string, values: object): string {
  return String(markdownLiquid.parseAndRenderSync(template, values)).trim();
}

/** As `renderMarkdown`, for values that may be large. Other work goes on meanwhile, and isn't counted as its time. */
export async function renderLargeMarkdown(template: string, values: object): Promise<string> {
  const work = markdownLiquid._parseAndRender(template, values, { sync: true, renderLimit: Number.POSITIVE_INFINITY });
  return String(await inSlices(work, RENDER_LIMIT)).trim();
}

export function renderText(template: string, values: object): string {
  return String(textLiquid.parseAndRenderSync(template, values)).trim();
}
