type Log = (fields: Record<string, unknown>, message: string) => void;

/** The part of pino's interface that Skillway uses. Message text and parameters are never logged. */
export interface Logger {
  debug: Log;
  info: Log;
  warn: Log;
  error: Log;
}

export const silentLogger: Logger = { debug() {}, info() {}, warn() {}, error() {} };
