import { expect, test } from "vitest";
import { SKILLS } from "./schedule-skills.ts";
import { startBot } from "./support.ts";

/** Has each conversation, whose messages are parted by " | ", at 10:00 on Wednesday 10 March 2027 in Berlin. */
async function converse(conversations: string[]) {
  const bot = await startBot({ skills: SKILLS, settings: { merge: { settle: "1ms", quiet: "1ms" } } });
  const ends = [];
  for (const [index, conversation] of conversations.entries()) {
    const person = bot.person(`p${index}`, { timezone: "Europe/Berlin" });
    for (const text of conversation.split(" | ")) await person.say(text);
    await bot.pass(50);
    const ran = bot.calls.filter(({ caller }) => caller === person.id).map(({ skill }) => skill);
    ends.push({ conversation, ran, reply: person.replies().at(-1)?.markdown });
  }
  return ends;
}

async function expectNoneToRun(replies: Record<string, string>) {
  const expected = Object.entries(replies).map(([conversation, reply]) => ({
    conversation,
    ran: [],
    reply: expect.stringContaining(reply),
  }));
  expect(await converse(Object.keys(replies))).toEqual(expected);
}

test("a recurrence is confirmed in full", () =>
  expectNoneToRun({
    "send me the digest every weekday at 9": "every weekday at 09:00 (Europe/Berlin)**, first on Thu, Mar 11",
    "every monday and thursday at 17:30 send me the digest": "every Monday, Thursday at 17:30",
    "digest daily at 8am pls": "every day at 08:00",
    "send me a daily digest at 9": "every day at 09:00",
    "send me the digest every evening at 9:30": "every day at 21:30",
    "send me the digest mon-fri at nine": "every weekday at 09:00",
    "send me the digest every 2 hours on weekdays": "every 2 hours on weekdays",
    "send me the digest at the end of every month at 6pm": "last day of every month at 18:00",
    "send me the digest every day at 9am UTC": "every day at 09:00 (UTC)",
    "send me the weekly report every friday at 5pm": "every Friday at 17:00",
    "send me the orders every monday at 9 | last week": "works out the start date and end date anew",
    "send me the digest and the weekly report every Monday at 9": "**Digest**",
    "send me the digest and the weekly report every Monday at 9 | yes": "**Weekly report**\n",
    每个工作日早上9点给我发简报: "每个工作日 09:00",
    每周一三五下午3点给我发简报: "每星期一、星期三、星期五 15:00",
    每晚9点给我发简报: "每天 21:00",
    每半小时给我发简报: "每 30 分钟",
    每月1号上午8点给我发简报: "每月 1 号 08:00",
  }));

test("a single time is confirmed with its day", () =>
  expectNoneToRun({
    "restart payments at 11pm": "Wed, Mar 10, 2027 23:00",
    "restart payments at 8am": "Thu, Mar 11, 2027 08:00",
    "restart payments tonight at 1": "Thu, Mar 11, 2027 01:00",
    "tomorrow restart payments at 6am": "Thu, Mar 11, 2027 06:00",
    "restart payments in an hour and a half": "Mar 10, 2027 11:30",
    "restart at 2300 | payments": "Mar 10, 2027 23:00",
    "restart payments at 11pm | no, 10pm | make it auth": "Mar 10, 2027 22:00",
    "schedule a restart of payments for 11pm | yes": "Mar 10, 2027 23:00",
    "send me the weekly report at 5pm": "once, on Wed, Mar 10, 2027 17:00",
    "send me the orders from last week at 5pm": "once, on Wed, Mar 10, 2027 17:00",
    "at 11pm restart payments and then flush the cache | yes": "23:00",
    "restart payments and flush the cache at 11pm": "23:00",
    "send me the weekly report and the digest at 5pm | yes": "once, on Wed, Mar 10, 2027 17:00",
    "restart payments after 11pm | 11:30pm": "Mar 10, 2027 23:30",
    "restart payments after Friday | 9am": "Mar 13, 2027 09:00",
    明天早上六点半重启支付服务: "3月11日周四 06:30",
    一个半小时后重启支付服务: "3月10日周三 11:30",
  }));

test("what is missing is asked for, and the answer joins the rest", () =>
  expectNoneToRun({
    "send me the digest every day at 5": "before or after noon",
    "send me the digest every day at 5 | pm": "every day at 17:00",
    "send me the digest every evening | 7": "every day at 19:00",
    "send me the digest weekly | friday 4pm": "every Friday at 16:00",
    "send me the digest monthly | the 5th at 9": "day 5 of every month at 09:00",
    "restart payments after the weekend": "When should I run",
    "restart payments later": "When exactly",
    "restart payments tomorrow | 9am": "Thu, Mar 11, 2027 09:00",
    "restart payments tonight | 11": "Mar 10, 2027 23:00",
    "restart payments today at 8am": "That time has passed",
    "restart payments on March 28 at 2:30am": "no such time",
    "晚点重启支付服务 | 9点 | 晚上": "3月10日周三 21:00",
  }));

test("a timing that can be kept only in part is asked about or refused", () =>
  expectNoneToRun({
    "send me the digest every other Friday at 9": "can't follow “every other Friday at 9”",
    "send me the digest every other Friday at 9 | 10am": "can't follow",
    "every day at 9 send me the digest except on weekends": "can't follow",
    "send me the digest every day at 9 until June": "can't follow",
    "send me the digest on the first Monday of every month": "can't follow",
    "send me the digest every day at 9am and 5pm": "can't follow",
    "send me the digest every hour from 9 to 5": "can't follow",
    "send me the digest every 7 minutes": "can't follow",
    "restart payments at 11pm EST": "can't follow",
    "restart payments after 11pm": "can't follow “after 11pm”",
    "restart payments after Friday": "can't follow “after Friday”",
    "flush the cache after Friday | now": "can't apply** “after Friday”",
    "restart payments after 11pm | now": "can't apply** “after 11pm”",
    "after tomorrow at 5pm, restart payments": "can't follow “after tomorrow at 5pm”",
    周五之后重启支付服务: "无法准确理解",
    "restart payments between 11pm and 1am": "can't follow “between 11pm and 1am”",
    "每天9点给我发简报，周末除外": "无法准确理解",
    每隔一周给我发简报: "无法准确理解",
    "send me the digest every minute": "once in 5 minutes",
    "restart payments every night at 2am": "I don't repeat it",
    "stop sending me the digest every day": "You have no schedules",
  }));

test("a schedule is called off by a cancel straight after it, and is shown to whoever may think it is", () =>
  expectNoneToRun({
    "restart payments at 11pm | yes | cancel that": "is called off",
    "restart payments at 11pm | yes | cancel the restart | !schedules": "You have no schedules",
    "restart payments at 11pm | yes | thanks | cancel": "**Restart** (payments): once",
    "restart payments at 11pm | yes | actually make it 10pm": "I have changed nothing",
    cancel: "There is nothing to cancel",
  }));

test("a time that a parameter takes, or that tells of something else, puts nothing off", async () => {
  const runs = {
    "book a room at 11pm": "book-room",
    "book a room tomorrow at 3pm": "book-room",
    "show me the orders from Monday": "orders",
    "show the orders for each day last week": "orders",
    "send me the weekly report": "report",
    "digest and weekly report pls": "digest,report",
    "show yesterday's orders after 5pm": "orders",
    "open a ticket: the VPN drops every morning at 9": "ticket",
    "file a ticket | printer jams at 5pm": "ticket",
    "restart payments because it hung at 8am": "restart",
    "restart payments at 11pm | do it now": "restart",
    "flush the cache now and restart payments at 11pm": "flush",
    "show the digest | send me that every day at 9": "digest",
    明天下午3点订一间会议室: "book-room",
  };
  const ends = await converse(Object.keys(runs));
  expect(Object.fromEntries(ends.map(({ conversation, ran }) => [conversation, ran.join()]))).toEqual(runs);
});

test("days that nothing marks as a time are what a read is about", async () => {
  const examples = ["count working days", "count weekends", "count Mondays", "count business days"];
  const calendar = { name: "calendar", description: "Counts dates of one kind.", examples, run: () => 21 };
  const bot = await startBot({ skills: [calendar] });
  for (const [index, text] of examples.entries()) expect(await bot.person(`p${index}`).say(text), text).toBe("21");
  expect(await bot.person("ada").say("every Monday at 9 count working days")).toContain("every Monday at 09:00");
  await expectNoneToRun({
    "send me the digest weekdays | 9am": "every weekday at 09:00",
    "digest on weekdays | 9am": "every weekday at 09:00",
    "digest weekdays at 9": "every weekday at 09:00",
    "restart payments Mondays": "I don't repeat it",
  });
});
