import type { DateTime } from "luxon";
import type { Reading } from "../reading.ts";
import { type Days, nearest, type When } from "./calendar.ts";

export const MONTH = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)`;
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

export function monthOf(written = ""): number {
  return MONTHS.indexOf(written.slice(0, 3).toLowerCase()) + 1 || Number.parseInt(written, 10);
}

export const SHIFT = "(?:this coming|this|current|next|coming|following|last|previous|past)";
export const SHIFT_ZH = "(?:上{1,3}|下{1,3}|本|这|這)";

/** How many weeks, months or years away "next" or 上上 is. */
export function shiftOf(written = ""): number {
  if (/^[上下]/.test(written)) return written.length * (written.startsWith("上") ? -1 : 1);
  if (/next|coming|following|明/i.test(written)) return 1;
  if (/last|previous|past|去/i.test(written)) return -1;
  return { 后年: 2, 前年: -2 }[written] ?? 0;
}

// "19 84" is what is left of "nineteen eighty-four".
export const YEAR = String.raw`(?:[12]\d{3}|(?:19|20) \d\d|${SHIFT} year)`;
export const YEAR_ZH = String.raw`(?:\d{4} ?年|[今本明去前后]年)`;

/** Something that comes round each year: in the year that was named, or else the nearest. */
export function yearly(written: string | undefined, today: DateTime, within: (year: number) => Reading<Days>): When {
  if (written === undefined) return nearest("year", ({ year }) => within(year));
  const digits = written.replace(/\D/g, "");
  if (digits === "") return () => within(today.year + shiftOf(written));
  if (digits.length > 2) return () => within(Number(digits));
  const soon = 2000 + Number(digits);
  return () => within(soon > today.year + 30 ? soon - 100 : soon);
}
