const STATUS = { MALFORMED: 400, UNAUTHENTICATED: 401, FORBIDDEN: 403, UNAVAILABLE: 503 } as const;

/** A webhook's refusal, in the form of the HTTP API's errors. */
export function webhookError(code: keyof typeof STATUS, message: string): Response {
  return Response.json({ error: { code, message } }, { status: STATUS[code] });
}

/** Has the platform deliver the event again. */
export function notStored(): Response {
  return webhookError("UNAVAILABLE", "The message couldn't be stored. Send it again.");
}
