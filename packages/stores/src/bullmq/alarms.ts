import { nextTime } from "@skillway/core";
import type { RepeatOptions } from "bullmq";

/** BullMQ's schedulers read cron as the core does, since its own parser differs on the days that the clocks change. */
export const ALARM_SETTINGS = {
  repeatStrategy: (now: number, { pattern = "", tz = "UTC" }: RepeatOptions) =>
    nextTime({ cron: pattern, timezone: tz }, now),
};
