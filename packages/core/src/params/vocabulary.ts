import { stem } from "./words.ts";

function setOf(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/).map(stem));
}

/** Words that steer a conversation, or point back into it. */
const ASIDES = setOf(`
  yes yeah yep yup ok okay sure no nope not well oh ah um hmm sorry wait oops maybe perhaps actually again help
  hi hello hey please pls thanks thank what which who whom whose when where why how
  this that these those them it any all both either other another same
  是 不 不是 不对 好 好的 对 谢谢 你好 啊 什么 这个 那个 这些 那些 所有 全部
`);

const FILLER = setOf(`
  a an the they its one ones i me my mine we us our you your he him his she her their
  i'm i'd i'll i've im we're we'd we'll we've you're they're it'll that'll whats s there here someone something anything
  am is are was were be been being do does did done have has had having will would can could shall should may might must
  never don't dont doesn't didn't isn't aren't wasn't won't can't cannot
  and or but so if then than as because also too only just even still instead rather really
  of in on at to from for with without by about around near into onto over under up down out off per via between through
  since until till before after during within
  some each every else more most much many few very quite such own
  fine good great right correct kindly now currently
  want wanted need needed like prefer wish mean meant think mind know let try use make change set switch put keep take
  show tell give get got find see look looking check search list go going come say said work sound left available
  的 了 吗 呢 吧 呀 我 你 他 她 它 我们 我的 我要 我想 他们 它们 这 那 在 从 到 至 和 与 或 或者
  请 请问 帮 帮我 给 给我 把 要 想 看 看看 只 只看 只要 查 查询 查看 显示 一下 下 有 没有 还有 还 也 就 都 会 那么 改 成 改成 换 换成
  怎么 怎么样 怎样 样 如何 多少 哪些 几 几点 个 已 已经 现在
`);

/** Words that carry no value of their own, among them those that refer back, which the dialogue resolves. */
export function isFiller(word: string): boolean {
  return FILLER.has(stem(word)) || ASIDES.has(stem(word));
}

/** Whether a word is an answer when it is all that is said, as "one" and "Will" are and "hmm" is not. */
export function standsAlone(word: string): boolean {
  return !ASIDES.has(stem(word));
}

/** Words of time, which are no part of a name even where the skill takes no date. */
export const TIME_WORDS = setOf(`
  today tonight tomorrow yesterday morning afternoon evening next last day week weekend month year
  monday tuesday wednesday thursday friday saturday sunday 今天 明天 后天 昨天 今晚 周末 下周 上周 本周
`);

/** Families of words that point to the same parameter: "two people" fills `guests`, and "back on Friday" `return`. */
export const TOPICS = {
  start: setOf(`
    from since after start starting begin beginning source origin earliest min minimum
    depart departing departure leave leaving outbound checkin pick pickup 从 自 开始 出发
  `),
  end: setOf(`
    to until till through before into end ending finish target destination recipient latest max maximum
    return returning back inbound checkout drop dropoff 到 至 去 结束 返回
  `),
  place: setOf("city town place location where address area region country zone timezone origin destination 城市 地点"),
  people: setOf("people person adult guest attendee passenger traveler traveller seat ticket 人 位"),
  money: setOf("amount price cost total budget dollar buck euro pound yuan usd eur gbp 元 块 金额"),
  prose: setOf("reason note comment message text body description summary question details feedback 原因 备注"),
  maker: setOf("author writer artist composer creator 作者"),
  limit: setOf("limit top first count 前"),
  code: setOf("id number code sku reference 编号"),
};

export type Topic = keyof typeof TOPICS;

/** Ends what leads up to a value that is being turned down: "not paid", "don't book the loft", "instead of Monday". */
export const NEGATION =
  /(?:(?:\bnot|n['’]t|\bdon['’]?t (?!mind|care|forget|know)[a-z]+|\bnon|\bexcept|\binstead of|\b(?:rather|other) than)[ -](?:(?:on|in|at|for|from|to|the|an?|yet) )*|不是|不要|除了)$/;

/** Opens a message that corrects an earlier one. */
export const CORRECTION =
  /^\s*(?:(?:no|nope|not|sorry|oops|wait|actually|i meant?|make (?:it|that)|change)\b|不对|不是|不[，,]|改成|换成)/i;

export const YES = /^\s*(?:(?:yes|y|yeah|yep|yup|sure|ok|okay|true|on(?=\W*$)|please do)\b|是|对|好|要|可以|需要)/i;
export const NO = /^\s*(?:(?:no|n|nope|nah|not|false|off)\b|不|否|没)/i;

/** Points at a row of an earlier result, and so is neither a date nor a number. */
export const REFERENCE =
  /\b(?:(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last|\d{1,3}(?:st|nd|rd|th)) (?:ones?|row|result)|(?:that|this|which|other) one)\b|第[一二三四五六七八九十\d]{1,3}[个条](?![月季星])|最后一[个条]/gi;
