import type { Logger } from "@skillway/core";
import { destination, type LevelWithSilent, pino } from "pino";
import { inert, note, styled } from "./output.ts";

const LABELS: Record<string, () => string> = {
  warn: () => styled("yellow", "warning: ", process.stderr),
  error: () => styled("red", "error: ", process.stderr),
};

const formatters = { level: (level: string) => ({ level }) };

/** Lines for a person, on standard error. */
export function terminalLogger(level: LevelWithSilent = "info"): Logger {
  return pino({ level, formatters, base: null, timestamp: false }, { write: (line) => note(describe(line)) });
}

/** The same at a terminal. Anywhere else, JSON lines for a log collector. */
export function serverLogger(level: LevelWithSilent = "info"): Logger {
  return process.stderr.isTTY
    ? terminalLogger(level)
    : pino({ level, formatters }, destination({ dest: 2, sync: true }));
}

function describe(line: string): string {
  const { level, msg, err, ...fields } = JSON.parse(line);
  const details = Object.entries(fields).map(([name, value]) => ` ${name}=${JSON.stringify(value)}`);
  const rest = styled("dim", inert(details.join("") + (err?.stack ? `\n${err.stack}` : "")), process.stderr);
  return `${LABELS[level]?.() ?? ""}${inert(msg)}${rest}`;
}
