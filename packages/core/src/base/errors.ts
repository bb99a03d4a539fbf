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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
