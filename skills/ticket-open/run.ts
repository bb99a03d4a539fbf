import type { Context } from "../handler.ts";

export default async function run(ticket: object, ctx: Context) {
  const number = ((await ctx.state.get<number>("latest")) ?? 1000) + 1;
  const id = `IT-${number}`;
  await ctx.state.set("latest", number);
  await ctx.state.set(`ticket:${id}`, { ...ticket, by: ctx.caller.id });
  return { id };
}
