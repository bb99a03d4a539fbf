import { type Context, refusal } from "./handler.ts";

/** With no address the notice is only drafted, and `sent` says so. */
export async function sendNotice(ctx: Context, to: string | undefined, notice: string) {
  const text = `${notice} (Sample data.)`;
  if (!to) return { sent: false, text };
  await ctx.notify(to, text).catch((error) => {
    throw error.code === "NOT_FOUND" ? refusal("UNREACHABLE", error.message) : error;
  });
  return { sent: true, text };
}
