/** Why a request was refused. A skill that ran and failed is no error: see `Envelope`. */
export type ErrorCode =
  | "MALFORMED"
  | "UNAUTHENTICATED"
  | "FORBIDDEN"
  | "CONNECTION_NEEDED"
  | "NOT_FOUND"
  | "CONFLICT"
  | "TOO_LARGE"
  | "INVALID_PARAMS"
  | "INVALID_MANIFEST"
  | "INVALID_RELEASE"
  | "INVALID_SETTINGS"
  | "RATE_LIMITED"
  | "UNAVAILABLE";

/** The code is stable, and the message names the cause and what to do next. */
export class SkillwayError extends Error {
  override readonly name = "SkillwayError";

  /** With `CONNECTION_NEEDED`: the link at which the caller connects their account. */
  readonly url: string | undefined;

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions & { url?: string },
  ) {
    super(message, options);
    this.url = options?.url;
  }
}

/** No connection was made, so the other side did nothing. The message names the proxy or the setting at fault. */
export class NetworkError extends Error {
  override readonly name = "NetworkError";
  readonly code = "NO_CONNECTION";
}

/** `fetch` says only "fetch failed", and the libraries on top of it no more, so the reason is added. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { cause, message } = error;
  const failed = [error, cause].find((each) => each instanceof TypeError && each.message === "fetch failed");
  const { message: said, code = "" } = Object(Object(failed).cause);
  const reason = String(said || code);
  return message.includes(reason) ? message : `${message.replace(/\.$/, "")}: ${reason}`;
}
