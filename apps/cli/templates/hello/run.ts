import type { Context, Output, Params } from "./skill.d.ts";

export default async function run({ city }: Params, { caller }: Context): Promise<Output> {
  return { greeting: `Good morning, ${city}! Best wishes from ${caller.name ?? "a colleague"}.` };
}
