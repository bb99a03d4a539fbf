import type { CalendarWords } from "../quantity-words.ts";
import { BLANK } from "../words.ts";

// Not where the character ends another word, as in 查一下, 马上 and 版本. The 一 of 周一 is part of no such word.
const UP = "(?<![马馬早晚网線线楼加])上";
const DOWN = "(?<!(?<![周週期拜])一|[楼線线剩私])下";
const SHIFT = `(?:${UP}上{0,2}|${DOWN}下{0,2}|(?<![版成]|(?<![今\\d周週期拜])日)本|这|這)`;
const YEAR = String.raw`(?:\d{4} ?年|[今本明去前后]年)`;
const DAY = String.raw`(?<day>\d{1,2}) ?[日号號]?(?:[到至~-](?<lastDay>\d{1,2})[日号號])?`;
const WEEK = "周|週|星期|礼拜";
const WEEKDAY = `(?:${WEEK})(?<weekday>[一二三四五六日天])`;
const MONTH = String.raw`(?:(?<year>${YEAR})?(?<month>\d{1,2})|(?<shift>${SHIFT})[个個]?)?月`;
const STEPS: Record<string, number> = { 上: -1, 昨: -1, 去: -1, 前: -2, 下: 1, 明: 1, 后: 2, 後: 2 };

export const CALENDAR_WORDS: CalendarWords = {
  months: [],
  weekdays: [/一/, /二/, /三/, /四/, /五/, /六/, /[日天]/],
  units: {
    millisecond: "毫秒",
    second: "秒钟?",
    minute: "分钟",
    hour: "小时|钟头",
    day: "天",
    week: WEEK,
    month: "月",
    quarter: "季度?",
    year: "年",
  },
  stepsOf(written) {
    const steps = Array.from(written).reduce((sum, character) => sum + (STEPS[character] ?? 0), 0);
    return written.startsWith("大") ? steps + Math.sign(steps) : steps;
  },
  forms: {
    calendarDay: [String.raw`(?<year>${YEAR}|\d\d年)?的? ?(?<month>\d{1,2}) ?月 ?${DAY}`],
    dayOfMonth: [`(?<shift>${SHIFT})[个個]?月${DAY}`, String.raw`(?<day>\d{1,2})[日号號](?![线楼房])`],
    dayInMonth: [`${MONTH}份?的?(?:(?:第(?<nth>[1-5])|最后1)[个個]${WEEKDAY}|最后1天|[底末])`],
    // The 晚 of 明晚八点 has been taken with the time.
    nearDay: [`(?<shift>大?[前昨今明后後])(?:[天日早晚]|(?<=[昨今明])(?=${BLANK}))`],
    weekday: [`(?:(?<week>${SHIFT})[个個]?)?${WEEKDAY}`],
    shifted: [`(?<shift>${SHIFT})1?[个個]?(?<unit>${WEEK}|月|季度?|年)`],
    weekend: [`(?<shift>${SHIFT})?[个個]?[周週]末`],
    rolling: [
      `(?:(?<back>最近|过去|近|前)|未来|接下来|今后)的?(?<count>\\d{1,4})[个個]?(?:(?<unit>天|周|星期|月|年)|日)`,
    ],
    counted: ["(?<count>\\d{1,3})[个個]?(?<unit>天|周|星期|(?<=[个個])月|年)[之以]?(?:(?<back>前)|[后後])"],
    month: [`(?<year>${YEAR})?的? ?(?:第(?=\\d+[个個]))?(?<month>\\d{1,2})(?:(?<=第\\d+)[个個])? ?月份?`],
    partOfYear: [
      `(?<year>${YEAR})?的?(?:第?(?<nth>[1-4])[个個]?(?<quarter>季)度?|(?:${UP}|前|(?<second>${DOWN}|后))半年)`,
    ],
    year: [`(?<year>${YEAR})`],
  },
};
