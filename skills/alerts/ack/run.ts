import { type Context, refusal } from "../../handler.ts";

/** A write holds each key that it gets, so of two people who press at once, the second finds the first. */
export default async function run({ id }: { id: string }, ctx: Context) {
  const earlier = await ctx.state.get<string>(`ack:${id}`);
  if (earlier) throw refusal("TAKEN", earlier);
  const by = ctx.caller.name ?? ctx.caller.id;
  await ctx.state.set(`ack:${id}`, by);
  return { id, by };
}
