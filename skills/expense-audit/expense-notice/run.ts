import { type Context, refusal } from "../../handler.ts";
import { sendNotice } from "../../notice.ts";
import { today } from "../../sample-data/calendar.ts";
import { PERIOD_DAYS, recentClaims } from "../../sample-data/claims.ts";

interface Params {
  claim: string;
}

function noticeFor({ claim: id }: Params, ctx: Context) {
  const found = recentClaims(today(ctx.caller.timezone)).find(({ claim }) => claim.id === id);
  if (!found) throw refusal("NO_SUCH_CLAIM", `There is no claim ${id} in the last ${PERIOD_DAYS} days.`);
  const { name, category, date, amount } = found.claim;
  const { limit } = found.employee;
  if (amount <= limit) throw refusal("WITHIN_LIMIT", `${id} is within the limit of $${limit}.`);
  const text = `Your claim ${id} (${category}, ${date}) is for $${amount}, and your limit is $${limit}. Please send finance the reason.`;
  return { name, text };
}

export function check(params: Params, ctx: Context) {
  return { summary: `${noticeFor(params, ctx).name} will be asked to explain it.` };
}

export default async function run(params: Params, ctx: Context) {
  const { name, text } = noticeFor(params, ctx);
  const domain = process.env.STAFF_EMAIL_DOMAIN;
  const address = domain && `email:${name.toLowerCase().replace(" ", ".")}@${domain}`;
  return {
    name,
    ...(await sendNotice(ctx, address, text, `${name} wasn't notified, as STAFF_EMAIL_DOMAIN isn't set.`)),
  };
}
