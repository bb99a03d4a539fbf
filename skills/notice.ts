import { type Context, refusal } from "./handler.ts";

/** A notice that can't leave fails, so that no run counts it as done. `unset` says why there is no address. */
export async function sendNotice(ctx: Context, to: string | undefined, notice: string, unset: string) {
  if (!to) throw refusal("NO_ADDRESS", unset);
  const text = `${notice} (Sample data.)`;
  await ctx.notify(to, text).catch((error) => {
    throw error.code === "NOT_FOUND" ? refusal("UNREACHABLE", error.message) : error;
  });
  return { sent: true, text };
}
