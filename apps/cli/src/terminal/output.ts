import { styleText } from "node:util";

type Style = Parameters<typeof styleText>[0];

/** Control characters could move the cursor or retitle the window, so text is shown without them (G7). */
export function inert(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

export function styled(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, text, { validateStream: false }) : text;
}

/** A result, on standard output. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Anything else, on standard error. */
export function note(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Says what went wrong, and makes the exit status 1. */
export function fail(text: string): void {
  note(`${styled("red", "error:", process.stderr)} ${inert(text)}`);
  process.exitCode = 1;
}
