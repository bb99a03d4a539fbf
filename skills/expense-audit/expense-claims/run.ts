import type { Context } from "../../handler.ts";
import { today } from "../../sample-data/calendar.ts";
import { PERIOD_DAYS, recentClaims } from "../../sample-data/claims.ts";
import type { Department } from "../../sample-data/staff.ts";

export default function run({ department }: { department?: Department }, ctx: Context) {
  const claims = recentClaims(today(ctx.caller.timezone))
    .filter(({ employee }) => !department || employee.department === department)
    .map(({ claim }) => claim);
  return { claims, total: claims.reduce((sum, { amount }) => sum + amount, 0), days: PERIOD_DAYS, sample: true };
}
