import { type Account, isTooLong, LIMITS, localeName, SkillwayError, timezoneName } from "@skillway/core";
import type { Context } from "hono";
import { z } from "zod";
import { readJson } from "../request.ts";
import type { FileLimits, FormOpening, Posted, PostedForm } from "./protocol.ts";

const id = z.string().regex(/^[\w-]{1,64}$/, "must be 1 to 64 letters, digits, - or _");
// Browsers do report such zones as Etc/Unknown. The person can't mend that, so the configured default applies.
const local = {
  timezone: z.string().max(64).pipe(timezoneName).optional().catch(undefined),
  locale: z.string().max(64).pipe(localeName).optional().catch(undefined),
};

const later = z.array(z.string().max(80)).optional();

const pressed = z.strictObject({ ...local, reply: z.string(), value: z.string() });
const written = z
  .strictObject({
    ...local,
    id,
    later,
    kind: z.literal("text"),
    text: z.string(),
    files: z.array(id).max(LIMITS.files, `may be ${LIMITS.files} at most`).optional(),
    seenUpTo: z.number().nonnegative().optional(),
  })
  .refine(({ text, files = [] }) => /\S/.test(text) || files.length > 0, {
    path: ["text"],
    error: "must not be blank",
  });
const postedSchema = z.discriminatedUnion("kind", [written, pressed.extend({ id, later, kind: z.literal("press") })]);
const formSchema = pressed.extend({ id, values: z.record(id, z.union([z.string(), z.array(z.string())])) });

export function longestMessageOf({ standing }: Account): number {
  return standing === "anonymous" ? LIMITS.anonymousCharacters : LIMITS.messageCharacters;
}

export function fileLimitsOf({ standing }: Account): FileLimits | undefined {
  return standing === "anonymous" ? undefined : { count: LIMITS.files, bytes: LIMITS.fileBytes };
}

export function localeOf(c: Context): string | undefined {
  return local.locale.parse(c.req.header("accept-language")?.split(/[,;]/)[0]);
}

export async function readPosted(c: Context, longest: number): Promise<Posted> {
  const posted = await readJson(c, postedSchema);
  if (posted.kind === "text") checkLength("A message", posted.text, longest);
  return posted;
}

export function readFormOpening(c: Context): Promise<FormOpening> {
  return readJson(c, pressed);
}

/** `text` is all that was entered, which counts as a message's does. */
export async function readPostedForm(c: Context, longest: number): Promise<PostedForm & { text: string }> {
  const posted = await readJson(c, formSchema);
  const text = Object.values(posted.values).flat().join("");
  checkLength("A form", text, longest);
  return { ...posted, text };
}

function checkLength(what: string, text: string, longest: number): void {
  if (!isTooLong(text, longest)) return;
  const most = longest.toLocaleString("en");
  throw new SkillwayError("TOO_LARGE", `${what} may have ${most} characters at most. Please shorten it.`);
}
