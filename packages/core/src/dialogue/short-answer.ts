export type ShortAnswer = "yes" | "no" | "cancel" | "help" | "thanks";

const COURTESY = "please|thanks|thank you|谢谢";
const YES =
  "y|yes|yeah|yep|yup|sure|ok|okay|confirm|confirmed|correct|go ahead|do it|proceed|是|是的|好|好的|对|确认|确定|可以|行|👍";
const NO = "n|no|nope|nah|don't|do not|don't do it|not now|不|不是|不要|不用|不用了|否|👎";
const CANCEL =
  "(?:cancel|stop|abort|drop|forget|skip|forget about)(?: it| that| this)?|never ?mind|no thanks|no thank you|取消|算了|停止";
const HELP =
  "help|help me|hi|hello|hey|hi there|hello there|good (?:morning|afternoon|evening)|what (?:else )?can you do(?: for me)?|what do you do|what can i ask(?: you)?|who are you|你好|帮助|你能做什么";
const THANKS = "thanks|thank you|thanks a lot|thank you very much|thx|cheers|谢谢";

/** One or more of `core`, with any of `around` before and after. */
const only = (core: string, around: string) =>
  new RegExp(`^(?:(?:${around}) )*(?:${core})(?: (?:${core}|${around}))*$`, "u");

const PATTERNS: [ShortAnswer, RegExp][] = [
  ["cancel", only(CANCEL, `${NO}|${COURTESY}|ok|okay|oh|actually`)],
  ["thanks", only(THANKS, "ok|okay|great|perfect|nice|cool")],
  ["yes", only(YES, COURTESY)],
  ["no", only(NO, COURTESY)],
  ["help", only(HELP, "please")],
];

const LONGEST = 60;

/** What a message says when it says nothing else. "No, Tuesday" is a correction, and so is none of these. */
export function shortAnswer(text: string): ShortAnswer | undefined {
  if (text.length > LONGEST) return undefined;
  const plain = text
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[\s,.!?，。！？]+/g, " ")
    .trim();
  return plain === "" ? "help" : PATTERNS.find(([, pattern]) => pattern.test(plain))?.[0];
}
