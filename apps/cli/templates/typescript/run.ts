import type { Output, Params } from "./skill.d.ts";

export default async function run({ miles }: Params): Promise<Output> {
  return { kilometres: Number((miles * 1.609344).toFixed(1)) };
}
