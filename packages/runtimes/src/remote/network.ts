import { Network } from "@skillway/core/network";
import type { Environment } from "../process/environment.ts";

/** A network on which the skill's own timeout is the only one. */
export function patientNetwork(env: Environment): Network {
  return new Network(env, { headersTimeout: 0, bodyTimeout: 0 });
}

const NO_CONNECTION =
  /^(NO_CONNECTION|ECONNREFUSED|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN|ERR_TLS_CERT\w+|\w*CERT\w*|UNABLE_TO_VERIFY\w+)$/;

/** What `fetch` hides behind "fetch failed". `unsent`: no connection was made, so the other side did nothing. */
export function causeOf(error: unknown): { message: string; unsent: boolean } {
  const { message, code, cause }: { message?: unknown; code?: unknown; cause?: unknown } = Object(error);
  if (cause instanceof Error) return causeOf(cause);
  return { message: String(message || code), unsent: NO_CONNECTION.test(String(code)) };
}
