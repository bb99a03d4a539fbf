import { CaptureTag, Context, Drop, Liquid, type LiquidOptions, type Template, toValue, toValueSync } from "liquidjs";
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

/** Takes pieces to the emitter, past Liquid's wish to make text of a `Drop`. */
class Written {
  constructor(readonly pieces: readonly OutputPiece[]) {}
}

/** What `capture` keeps. Put out as it is, its values are escaped for where they then lie. To a filter it is text. */
class Captured extends Drop {
  constructor(readonly written: Written) {
    super();
  }

  get length(): number {
    return this.valueOf().length;
  }

  get size(): number {
    return this.length;
  }

  override valueOf(): string {
    return this.written.pieces.map((piece) => (piece instanceof Inserted ? piece.text : piece)).join("");
  }
}

class CapturePieces extends CaptureTag {
  override *render(context: Context): Generator<unknown, void, never> {
    const pieces = yield* piecesIn(this.templates, context);
    Object.assign(context.bottom(), { [this.variable]: new Captured(new Written(pieces)) });
  }
}

function createLiquid(insert: (value: unknown) => unknown): Liquid {
  // Liquid hands what this gives to the emitter as it is.
  const liquid = new Liquid({ ...OPTIONS, outputEscape: (value) => insert(value) as string });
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

const markdownLiquid = createLiquid((value) =>
  value instanceof Captured ? value.written : new Inserted(textOf(toValue(value))),
);
markdownLiquid.registerFilter("raw", {
  raw: true,
  handler: (value) => (value instanceof Captured ? value.written : value),
});
markdownLiquid.registerTag("capture", CapturePieces);
const textLiquid = createLiquid((value) => textOf(toValue(value)));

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

function piecesOf(template: string, values: object, renderLimit: number): Generator<unknown, OutputPiece[]> {
  const context = new Context(values, markdownLiquid.options, { sync: true, renderLimit }, { liquid: markdownLiquid });
  return piecesIn(markdownLiquid.parse(template), context);
}

function* piecesIn(templates: Template[], context: Context): Generator<unknown, OutputPiece[]> {
  const pieces: OutputPiece[] = [];
  const write = (piece: unknown) => {
    if (piece instanceof Written) piece.pieces.forEach(write);
    else pieces.push(piece instanceof Inserted ? piece : textOf(toValue(piece)));
  };
  yield markdownLiquid.renderer.renderTemplates(templates, context, { write, buffer: "" });
  return pieces;
}

function markdownOf(template: string, pieces: readonly OutputPiece[]): string {
  return HAS_PLACES.test(template) ? placeValues(pieces) : pieces.join("").trim();
}

export function renderText(template: string, values: object): string {
  return String(textLiquid.parseAndRenderSync(template, values)).trim();
}
