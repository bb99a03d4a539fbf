import type { Context } from "../../handler.ts";
import { sendNotice } from "../../notice.ts";

interface Params {
  purchase_order: string;
  contents?: string[];
}

export default function run({ purchase_order, contents = [] }: Params, ctx: Context) {
  const goods = contents.length > 0 ? `: ${contents.join(", ")}` : "";
  const from = ctx.caller.name ?? ctx.caller.id;
  const notice = `${from} expects a delivery for ${purchase_order}${goods}.`;
  return sendNotice(
    ctx,
    process.env.WAREHOUSE_CHANNEL,
    notice,
    "The warehouse wasn't notified, as WAREHOUSE_CHANNEL isn't set.",
  );
}
