import type { ShortAnswers } from "../short-answers.ts";

const SOMEONE = "(?:(?:an? )?(?:real |live |actual )?(?:human|human being|person|agent|operator)|someone|somebody)";
const WISH = "(?:(?:can|could|may) i |i(?: want| need| would like|'d like) to |let me )?";
const OVER = "done|finish(?:ed)?|ready|completed?|over|approved|work(?:ed)?|succeed(?:ed)?|(?:go|gone) through";
const LISTED = "rows|lines|results|items|ones|page|part";
const SHEET = "(?:an? |the )?(?:csv|excel|spreadsheet)(?: (?:file|export|sheet|format))?";
const AS_FILE = `(?:(?:as|in|into|to) ${SHEET}|as (?:an? )?(?:file|download|attachment))`;
const ASKING = "(?:(?:can|could|would|will) (?:you|u|i|we) |i(?: want| need|'d like)(?: to)? )?(?:(?:please|pls) )?";
const SEND = `${ASKING}(?:(?:send|give|get|have|put|show|make|export|download|save)(?: me| us)? )?`;
const ENDING = "(?:,? (?:please|pls|thanks))?\\W*$";
const TABLE =
  "(?:it|that|this|them|those|these|all(?: of (?:it|them|that|those))?|everything|the (?:whole |full )?(?:rest|list|table|rows|results?|thing))(?: all)?";
const GOING = "(?:running|going|pending|waiting|working(?: on)?)";

export const ENGLISH_SHORT_ANSWERS: ShortAnswers = {
  ok: "ok|okay|okey|k|kk|alright|all right|fine|(?:that |it |all )?(?:sounds|looks) (?:good|right|fine|great)(?: to me)?|all good|👍|👌|✅",
  yes: "y|yes+|yeah?|ya|yah|yep|yup|yess?ir|aye|sure|sure thing|for sure|absolutely|definitely|certainly|indeed|affirmative|agreed?|approved?|lgtm|\\+1|go|go on|of course|(?:i )?confirm(?: it)?|confirmed|correct|that(?:'s|s| is) (?:right|correct|fine|it)|go ahead(?: with (?:it|that))?|go for it|(?:let'?s |just )?do (?:it|that|so)|let'?s go|please do|proceed|carry on|continue|ship it|send it|submit(?: it)?|make it so",
  noted: "great|perfect|nice|cool|got it|i see",
  no: "n|no+|nope|nah|don'?t|do not|don'?t do (?:it|that)|not now|not yet|neither|none of (?:them|these|those)|👎",
  cancel:
    "(?:cancel|stop|abort|quit|exit|drop|forget|skip|forget about|scratch)(?: it| that| this| the request)?|start (?:over|again)|never ?mind|nvm|i(?:'ve)? changed my mind|i don't want (?:to|it)(?: any ?more)?|no thanks|no thank you",
  help: "help|help me|hi|hello|hey|hi there|hello there|good (?:morning|afternoon|evening)|what (?:else )?can you do(?: for me)?|what do you do|what can i ask(?: you)?|what are (?:the|my) options|who are you",
  thanks: "thanks|thank you|thanks a lot|thank you very much|thx|cheers",
  courtesy: "please|pls|plz|thanks|thank you|thx|ty",
  interjection: "ok|okay|oh|actually",
  pointer: "this|that|one",
  object: "it|them|the|an?|my",
  status: `(?:(?:is|has|was|did|are|have) )?(?:(?:that|this|we|you|they|request) )?(?:been |get )?(?:${OVER}|still ${GOING})(?: yet| now| already)?|(?:any |what'?s |what is )?(?:status|updates?|news|progress|eta)(?: (?:on|of|about)(?: that| this| request)?)?(?: yet)?|how(?:'?s| is) (?:that )?(?:going|coming(?: along)?)|how (?:much )?long(?:er)?(?: will take)?|what happened(?: to| with)?(?: that| request)?|(?:has|did) \\S+ (?:approved?|ok(?:ay)?(?:ed|'d)?|sign(?:ed)? off(?: on)?)(?: that| this| request)?(?: yet| already)?`,
  more: `(?:(?:yes|and|now) )?(?:(?:can|could) (?:you|i) |let me |i(?: want| need|'d like)(?: to)? )?(?:(?:show|give|send|list|see|get|have|load|print|what about|what'?s|where'?s|where are|what are|is there|are there)(?: me| us)? )?(?:(?:all )?(?:the|some|any|\\d+) )?(?:more|rest|remaining|remainder|next)(?: \\d+)?(?: of (?:it|them|those|these|the (?:${LISTED}|list))| (?:${LISTED}))?|(?:show|list|send)(?: me)? (?:all|them all|all of them|everything)|go on|continue|carry on|keep going`,
  file: `(?:(?:yes|and|now) )?${SEND}(?:(?:${TABLE} )?(?:${AS_FILE}|in a file)|(?:${SHEET}|an? file|the file)(?: of ${TABLE})?)|(?:export|download)(?: ${TABLE})?`,
  fileInRequest: `^${ASKING}(?:export|download)(?: me| us)? (?!${AS_FILE}|${SHEET} )|,? csv${ENDING}|^${SEND}${SHEET} (?:of|with|for) |,? (?:and ${SEND}(?:${TABLE} )?)?${AS_FILE}${ENDING}`,
  askForPerson: `${WISH}(?:talk|speak|chat) (?:to|with) ${SOMEONE}|(?:get me|i want|i need|(?:connect|transfer|hand) me (?:over )?(?:to|with)) ${SOMEONE}|human`,
};
