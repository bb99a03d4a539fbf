import type { Grammar } from "../reading-rules.ts";
import { MONTH, SHIFT } from "./calendar.ts";

const ORDINAL = String.raw`first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last|\d{1,3}(?:st|nd|rd|th)`;
const SUBJECT = String.raw`(?:i|we|it|they|he|she|my|our|the|this|that|there)\b`;
/** Up to the end of a clause. */
const REST = String.raw`(?:(?! (?:then|please|pls|(?:can|could|would) you)\b)[^,;!?\n.]|\.(?=\S))*`;

function anyOf(...sources: string[]): RegExp {
  return new RegExp(sources.join("|"), "u");
}

export const ENGLISH_GRAMMAR: Partial<Grammar> = {
  correction: /^\s*(?:no|nope|not|sorry|oops|wait|actually|i meant?|make (?:it|that)|change)\b/,
  bareNo: /^\s*no /,
  followUp: /^\s*(?:and|(?:what|how) about|now)\b/,
  yes: /^\s*(?:yes|y|yeah|yep|yup|sure|ok|okay|true|on(?=\W*$)|please do)\b/,
  no: /^\s*(?:no|n|nope|nah|not|false|off)\b/,
  indifferent:
    /^\W*(?:any|all|either|whatever|(?:it )?doesn['’]?t matter|(?:i )?don['’]?t (?:care|mind)|no preference)\W*$/,
  proposal:
    /^(?:(?:what|how) (?:about|if)|(?:is|are) there|any|do you have|(?!wh|how|is\b|are\b|do(?:es)?\b|was\b|will\b))/,

  smallTalk: anyOf(
    String.raw`\b(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))\b(?: \p{L}+(?=[,!\n]))?|^(?:morning|evening)(?=[,!])`,
    String.raw`\b(?:many )?(?:thanks|thank you|thx|cheers|regards)\b(?: (?:so|very) much| a \p{L}+| in advance| for${REST}|,?\s+\p{L}+(?=\W*$))?`,
    String.raw`\b(?:because|cos|cuz|due to|so that|(?:since|as|so) (?:i|we|it|they|he|she|my|our)|hope|sorry (?:for|to|about))\b${REST}`,
    String.raw`\b(?:if|when(?:ever)?|as soon as) (?:at all )?(?:possible|convenient|(?:you|u)(?:['’]re| are)? (?:(?:get|have) (?:an? |the |some )?\p{L}+|do(?:n['’]?t| not) mind|\p{L}+)|(?:that|it)(?:['’]s| is) (?:ok(?:ay)?|alright|possible))`,
    String.raw`\b(?:no (?:rush|hurry|worries|problem)|by the way|for (?:now|me|us)|at (?:the moment|all|once)|right (?:now|away)|so far|(?:one|a) (?:sec(?:ond)?|moment)\b|quick question)\b`,
  ),
  recurrence:
    /\b(?:(?:every|each) (?:other |single |\d+ )?(?:minute|hour|morning|afternoon|evening|night|\w*day|week(?:end)?|fortnight|month|quarter|year)s?|(?:hour|night|dai|week|fortnight|month|quarter|year|annual|regular)ly|on (?:weekends|\w+days)|from now on)\b/,
  condition: anyOf(
    String.raw`(?<!\b(?:know|see|check|me|us|wonder|wondering|ask|sure|out|look|what|confirm|verify) )\b(?:(?:but )?only )?(?:if|unless|provided|assuming|as (?:long|soon) as|in case|(?:once|when|whenever|after|before|until)(?= (?:${SUBJECT}(?! \d)|\p{L}+ (?:is|are|has|have)\b)))\b${REST}`,
  ),
  exception:
    /\b(?:instead of|(?:rather|other) than|(?:apart|aside) from|outside(?: of)?|minus|skip|ignor(?:e|ing)|hide|omit|(?:leave|leaving|filter) out|(?:(?:all|any\w*|every\w*) |(?<=\b(?:all|any|every\w*) \w+ ))but(?! (?:only|just|i|we)\b))\b/,
  emptyDenial:
    /(?:n['’]?t|\bnot) (?:mind|care|forget|know|matter|sure|only|just|remember|understand|feel(?:ing)?)\b|(?<=\b(?:i|we) )(?:do(?:n['’]?t| not) (?:have|see|think)|can['’]?t|cannot)\b|\b(?:why|or) not\b|\bwhy don['’]?t\b|\bno (?:wait|sorry|actually|i|the|make)\b|\bnever ?mind\b/,
  prohibition: /\bdo(?:n['’]?t| not)\b|\b(?:never|no need)\b/,
  reference: anyOf(String.raw`\b(?:(?:${ORDINAL}) (?:ones?|row|result)|(?:that|this|which|other) one)\b`),
  there: /(?<!\b(?:is|are|hi|hello|hey)) there\W*$/,
  rowNumbers:
    /^(?!(?:not?|except|but|top|first|last|all) )[a-z]+ (?<rows>[1-9]\d?(?:(?:,| and|, and) [1-9]\d?)*)[.!]?$/,
  addition: /^\W*and\b|\b(?:also|too|as well|add|plus)\b/,
  amendment: /\b(?:change|set|reset|update|move|switch)\b/,
  retraction: /\b(?:no|sorry|actually|meant?|rather|make (?:it|that)|wait|oops)\b/,
  misgiving: /\d|\b(?:this|that|why|right|correct|sure|wrong|should|instead|first|before|late|(?:what|how) about)\b/,
  anyValue: /\b(?:any|all|every|whatever|whichever|regardless of(?: the)?) /,
  noValue: /\b(?:no|without|remove|drop|clear)(?: the| an?)? (?=\p{L}+\W*$)/u,
  clearing: /\b(?:clear|unset|remove|erase)(?: the| its| an?)? /,
  andAlso: /^(?:,? (?:and|or|&) |, ?)(?:the |its )?/,
  nothing: /^(?:null|none|nothing|nobody|no one)[.!]?$/,
  inCents:
    /\b(?:(?:in|of) (?:\w+ )?(?:cents|pence)|(?:smallest|minor) (?:currency )?units?)\b|^[^.]*\b(?:cents?|pence)(?:\.|$)/,
  fresh: /(?:^|\b(?:a|create|add) )new\b/,
  valuesFollow: / (?:called|named|titled|with) |: /,
  because:
    /\b(?:because(?: of)?|due to|(?:the )?reason (?:is|being)|(?:since|as)(?= (?:the|it|they|we|he|she)\b(?! \d)))\s+/,
  saying: /\b(?:saying(?: that)?|that says|to say(?: that)?|with the (?:note|message|comment))\s+/,
  about: /(?<=\p{L}):\s+|(?<!\b(?:what|how|for|at|in) )\b(?:about|regarding) (?!\d)/u,
  sameDay:
    /^\W*(?:(?:just|only) )?(?:(?:on )?(?:the |that )?same (?:day|date)|that (?:one )?day)(?: only)?(?=(?:,? (?:please|pls|thanks|thx))?\W*$)/,
  adjacentPeriod: /\bthe (?<unit>day|week|month|quarter|year) (?:(?<back>before)|after)(?: that)?(?=\W*$)/,
  suchAs: /such as|e\.g\.|for example|\blike\b|[(:]/,
  particle: /(?<=\p{L}{3} ?)(?:(?<opens>in|up)|(?<closes>out|off))\b/u,
  agent: /(?:[eo]r|ist|ee)$/,
  participle: /ed$/,
  degree: /^(?:yet|still|already|really|very|too|even|quite|currently)$/,
  attributive: /^ones?$/,
  narrowing: /^(?:only|just|any(?:thing|one)|every(?:thing|one)|something)$/,
  purpose: /\b(?:(?:for|to|of) (?:an?|my|our|your|some)|(?:look|search|ask)(?:ing)? for(?: the)?) (?:\S+ )?$/,
  reporting: /^(?:said|says|told|asked|approved|agreed|suggested|thinks)$/,
  gerund: /ing$/,
  adverb: /ly$/,

  called: /\b(?:called|named|titled|(?:call|name) it) $/,
  atHour: /\bat $/,
  by: /\bby $/,
  within: /\b(?:in|near|around) (?:the )?$/,
  atPlace: /\b(?:in|at|near|around|for|from|out of|to|into)(?: the)? $/,
  towards: /\b(?:to|the|for) $/,
  infinitive:
    /\b(?:want(?:ed|s)?|need|like|have|how|wish|love|plan|planning|looking|trying|try|able|me|you|time|(?:it|is|['’]s) going) to $/,
  relative: /\p{L} (?:that|which|who) \p{L}+s$/u,
  indefinite: /\b(?:an?|my|our|your|some|their) $/,
  shortForm: /(?:^|\s)(?:dr|mr|mrs|ms|st|mt|jr|prof)$/,
  above:
    /(?:\b(?:over|above|at least|exceeding|(?:more|greater|higher|larger|bigger|longer|older) than) |>=? ?)\p{Sc}?$/u,
  below: /(?:\b(?:under|below|at most|up to|(?:less|fewer|lower|smaller|shorter|cheaper|newer) than) |<=? ?)\p{Sc}?$/u,
  since: /\bsince (?:the )?$/,
  after: /\b(?:after|later than) (?:the )?$/,
  before: /\b(?:before|earlier than|prior to) (?:the )?$/,
  until: /\b(?:until|till?|through|up to|by|to) (?:the )?$/,
  from: /^\s*from (?:the )?$|\b(?:as of|starting(?: from| on)?) (?:the )?$/,
  mayBeFrom: /\bfrom (?:the )?$/,
  backOn: /\b(?:back|return(?:ing)?)(?: (?:at|to|in) (?:the )?\p{L}+)? (?:on )?(?:the )?$/u,
  between: /\bbetween (?:the )?$/,
  lasting: /\b(?:for(?: the next)?|make it) $/,
  counter: /(?: of)?(?<one>(?:^| )an?)[ -]$|[ -]$/,
  altersNextDate: anyOf(
    String.raw`\b(?:(?:${SHIFT}|every(?: other)?|each|alternate|mid|early|late|[1-5](?:st|nd|rd|th))[ -]|(?:end|start|beginning|middle|half|rest|(?:(?:${ORDINAL}) )(?:\S+ ){0,2}(?:day|week|weekend)s?) (?:of|in) (?:the )?|(?:days?|weeks?|fortnight) (?:on|before|after) |\d+[-/.])$`,
  ),
  notCounting: anyOf(String.raw`\b(?!may)${MONTH} $`),

  deniedAfter: /^(?: \p{L}+)? (?:excluded|excepted|aside|left out)\b/u,
  sinceAfter: /^ (?:to|until|till?) (?:now|date)\b/,
  fromAfter: /^ onwards?\b/,
  lastingAfter: /^ off\b/,
  ofWhole: /^ (?:of|the|my|our)\b(?! an? )/,
  halfMore: /^ and a half\b/,
  rate: /^(?: \p{L}+)?(?: (?:each|apiece|per \p{L}+|an? (?:night|day|week|month|year|hour|head|person|piece))\b| ?\/ ?\p{L}+)/u,
  altersLastDate: /^(?: (?:week|fortnight|after next|before last)\b|[-/.]\d+)/,
  noCount: anyOf(String.raw`^\S+ (?!may)${MONTH}\b|^(?:an? )?(?:second|half|quarter)(?![ -]\p{L})|^one-\p{L}`),
  labelLink: /^ (?:is|should be|will be|(?<amends>to)) /,

  listed: /^\s*(?:,?\s*(?:n?or|and|&)|\/)\s*(?:(?:in|on|the) )*$/,
  alternative: /\bor\b|\//,
  through: /^\s*(?:-|–|—|~|\.\.|to|until|till?|through|thru|up to)\s*(?:the )?$/,
  arithmetic: /^(?: \p{L}+)? ?(?:[x×*+]|plus|times|minus) ?\p{Sc}?$/u,
  withinDate: /^,? (?:(?:of|in|on) )?(?:the )?$/,
  withinMoment: /^[\s,]*(?:(?:at|on|around|from|by|the|in) ){0,2}$/,
  withinName: /^(?:['’]s)?(?: (?:of|the|de|del|da|do|la|le|van|von|am|upon|vs\.?|&)){0,2} $|^-$/,
  withinTitle: /^ (?:(?:and|of|the|an?|&) )*$/,
};
