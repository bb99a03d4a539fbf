export type ShortAnswer = "noted" | "ok" | "yes" | "no" | "cancel" | "help" | "thanks";

const COURTESY = "please|thanks|thank you|谢谢";
/** Agrees to a question, and with none open only acknowledges. */
const OK = "ok|okay|alright|all right|fine|(?:sounds|looks) (?:good|right|fine|great)|好|好的|行|👍";
const YES = `${OK}|y|yes|yeah|yep|yup|sure|sure thing|absolutely|definitely|certainly|lgtm|go|go on|of course|confirm|confirmed|correct|that(?:'s| is) (?:right|correct|fine)|go ahead|go for it|do it|please do|proceed|是|是的|对|对的|没错|没问题|确认|确定|可以`;
/** Too faint for a yes: it may be about the answer that came before the question. */
const NOTED = "great|perfect|nice|cool|got it|i see";
const NO =
  "n|no|nope|nah|don't|do not|don't do it|not now|neither|none of (?:them|these|those)|不|不是|不要|不用|不用了|否|👎";
const CANCEL =
  "(?:cancel|stop|abort|quit|exit|drop|forget|skip|forget about|scratch)(?: it| that| this| the request)?|start (?:over|again)|never ?mind|nvm|i(?:'ve)? changed my mind|i don't want (?:to|it)(?: any ?more)?|no thanks|no thank you|取消|算了|停止";
const HELP =
  "help|help me|hi|hello|hey|hi there|hello there|good (?:morning|afternoon|evening)|what (?:else )?can you do(?: for me)?|what do you do|what can i ask(?: you)?|what are (?:the|my) options|who are you|你好|帮助|你能做什么";
const THANKS = "thanks|thank you|thanks a lot|thank you very much|thx|cheers|谢谢";

/** One or more of `core`, with any of `around` before and after. */
const only = (core: string, around: string) =>
  new RegExp(`^(?:(?:${around}) )*(?:${core})(?: (?:${core}|${around}))*$`, "u");

const PATTERNS: [ShortAnswer, RegExp][] = [
  ["cancel", only(CANCEL, `${NO}|${COURTESY}|ok|okay|oh|actually`)],
  ["thanks", only(THANKS, `ok|okay|${NOTED}`)],
  ["noted", only(NOTED, "ok|okay|oh")],
  ["ok", only(OK, "please")],
  ["yes", only(YES, COURTESY)],
  ["no", only(NO, COURTESY)],
  ["help", only(HELP, "please")],
];

const LONGEST = 60;

const OBJECT = /^(?:it|them|the|an?|my)$/;

/**
 * What a message says when it says nothing else. "No, Tuesday" is a correction, and so is none of these.
 * Words that only name the pending request add nothing: "yes, book it", "cancel the booking".
 */
export function shortAnswer(text: string, namesRequest = (_word: string) => false): ShortAnswer | undefined {
  if (text.length > LONGEST) return undefined;
  const plain = text
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[\s,.!?，。！？]+/g, " ")
    .trim();
  if (plain === "") return "help";
  const words = plain.split(" ");
  const bare = words.some(namesRequest) ? words.filter((word) => !namesRequest(word) && !OBJECT.test(word)) : words;
  return kindOf(plain) ?? kindOf(bare.join(" "));
}

function kindOf(plain: string): ShortAnswer | undefined {
  return PATTERNS.find(([, pattern]) => pattern.test(plain))?.[0];
}
