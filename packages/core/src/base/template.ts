import { Context, Liquid, type LiquidOptions, toValue, toValueSync } from "liquidjs";
import { inSlices } from "./event-loop.ts";
import { fileNameOf } from "./file-id.ts";
import { fromBigInt, isLongInteger } from "./parse-json.ts";
import { placeValues } from "./place-values.ts";
import { Inserted, type OutputPiece } from "./places.ts";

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

/** Without code or a link in a template, all of its values lie in prose. */
const HAS_PLACES = /[`<\t]|~~~|\]\(| {4}/;

function createLiquid(insert: (text: string) => OutputPiece): Liquid {
  // Liquid hands what this gives to the emitter as it is.
  const liquid = new Liquid({ ...OPTIONS, outputEscape: (value) => insert(textOf(toValue(value))) as string });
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

const markdownLiquid = createLiquid((text) => new Inserted(text));
const textLiquid = createLiquid((text) => text);

/** A value as a person would write it. */
export function textOf(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  return typeof value === "object" ? (fileNameOf(value) ?? JSON.stringify(value)) : String(value);
}

/** Throws if the template isn't valid Liquid. */
export function checkTemplate(template: string): void {
  markdownLiquid.parse(template);
}

/** Renders a Liquid template to Markdown in which every value is plain text. */
export function renderMarkdown(template: string, values: object): string {
  return markdownOf(template, toValueSync(piecesOf(template, values, RENDER_LIMIT)));
}

/** As `renderMarkdown`, for values that may be large. Other work goes on meanwhile, and isn't counted as its time. */
export async function renderLargeMarkdown(template: string, values: object): Promise<string> {
  return markdownOf(
    template,
    (await inSlices(piecesOf(template, values, Number.POSITIVE_INFINITY), RENDER_LIMIT)) as OutputPiece[],
  );
}

function* piecesOf(template: string, values: object, renderLimit: number): Generator<unknown, OutputPiece[]> {
  const pieces: OutputPiece[] = [];
  const write = (piece: unknown) => void pieces.push(piece instanceof Inserted ? piece : textOf(toValue(piece)));
  const context = new Context(values, markdownLiquid.options, { sync: true, renderLimit }, { liquid: markdownLiquid });
  yield markdownLiquid.renderer.renderTemplates(markdownLiquid.parse(template), context, { write, buffer: "" });
  return pieces;
}

function markdownOf(template: string, pieces: readonly OutputPiece[]): string {
  return HAS_PLACES.test(template) ? placeValues(pieces) : pieces.join("").trim();
}

export function renderText(template: string, values: object): string {
  return String(textLiquid.parseAndRenderSync(template, values)).trim();
}
