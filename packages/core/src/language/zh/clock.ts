import type { ClockWords } from "../quantity-words.ts";

const PART = "凌晨|早上|早晨|上午|中午|下午|傍晚|晚上|夜里|半夜|(?<=[今明昨每])[早晚]";

export const CLOCK_WORDS: ClockWords = {
  forms: [
    String.raw`(?:(?<lead>${PART}) ?)?(?<hour>\d{1,2})[点點时時][钟整]?(?:(?<half>半)|(?<quarters>[13]刻)|(?<minute>\d{1,2})分?)?`,
    String.raw`(?<lead>${PART}) ?(?<hour>\d{1,2}):(?<minute>\d\d)`,
  ],
  fromNow: [String.raw`(?:(?<count>\d{1,4})|(?<half>半))个?(?<unit>小时|分钟)[之以]?后`],
  mentions: new RegExp(PART),
  parts: { morning: /[晨早]|上午/, afternoon: /下午|傍晚/, noon: /中午/, night: /[晚夜]/ },
};
