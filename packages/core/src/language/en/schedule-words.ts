import type { ScheduleWords } from "../schedule-words.ts";

const FULL_DAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const DAY = `(?:${FULL_DAY}s?|mon|tues?|wed|thur?s?|fri|sat|sun)`;
const THROUGH = "(?: ?[-–] ?| to | through | thru )";
const MORE_DAYS = `(?:(?:${THROUGH}|,? and | ?[,&/+] ?| )${DAY}){0,6}`;
const PART = "(?:morning|afternoon|evening|night)s?";
const EVERY = "(?:every|each)(?: single)?";
const WORKDAY = "(?:week ?day|work(?:ing)? ?day|business day)";
const NTH = String.raw`\d{1,2}(?:st|nd|rd|th)`;
const OF_MONTH = `(?:(?<dayOfMonth>${NTH})(?: day)?|(?<lastDay>last day|end))`;
const ONCE = "(?:once|1 time) (?:a|an|per|every)";
const PERIOD = `(?:sec(?:ond)?|min(?:ute)?|h(?:ou)?r|day|night|week(?:end)?|fortnight|month|quarter|year|${WORKDAY}|${PART}|${DAY})s?`;
const HOURS = String.raw`(?<hours>\d{1,3}(?:\.\d+)?|an?) ?h(?:(?:ou)?rs?)?`;
const MINUTES = String.raw`(?<minutes>\d{1,4}|a) ?m(?:in(?:ute)?s?)?`;
const SPAN = `(?:${HOURS}(?:(?<half> and a half)|,? ?(?:and )?${MINUTES.replace("minutes", "andMinutes")})?|${MINUTES}|(?<seconds>\\d{1,4}) ?s(?:ec(?:ond)?s?)?)`;
const TO_CLAUSE_END = String.raw`(?:(?! (?:please|send|show|give|tell|run)\b)[^,;.!?]){0,60}`;

export const SCHEDULE_WORDS: ScheduleWords = {
  repeats: [
    String.raw`(?:${EVERY}|${ONCE}) (?:(?<count>\d{1,4}) ?|(?<half>half)[ -](?:an )?)?(?<unit>(?:sec(?:ond)?|min(?:ute)?|h(?:ou)?r)s?|(?<=\d)[smh])(?: on the hour)?`,
    "(?<hourly>hourly)",
    `(?<daily>(?:${EVERY}|${ONCE}) (?:day|${PART})|everyday|daily|nightly)`,
    `(?<workdays>(?:${EVERY} ${WORKDAY}|${WORKDAY}s|weekday(?= ${PART}))(?: ${PART})?)`,
    `(?<weekend>(?:${EVERY} weekend(?: day)?|weekends)(?: ${PART})?)`,
    `${EVERY} (?<days>${DAY}${MORE_DAYS})(?: ${PART})?`,
    `(?<days>${FULL_DAY}(?:s|(?= (?:morning|afternoon|evening|night)s))${MORE_DAYS})(?: ${PART})?`,
    `(?<weekly>(?:${EVERY}|${ONCE}) week|weekly)(?:,? (?:on )?(?<days>${DAY}${MORE_DAYS}))?`,
    `(?:${EVERY} (?:day|${PART})|daily),? (?:on |from )?(?<days>${DAY}${THROUGH}${DAY})`,
    `(?<days>mon(?:day)?${THROUGH}fri(?:day)?)(?= at \\d)`,
    `(?<monthly>(?:${EVERY}|${ONCE}) month|monthly)(?:,? on the ${OF_MONTH})?`,
    `(?:the )?${OF_MONTH} of ${EVERY} (?<monthly>month)`,
    `${EVERY} ${OF_MONTH} of the (?<monthly>month)`,
  ],
  oddRepeats: [
    String.raw`(?:(?:the )?(?:${NTH}|last) (?:\S+ ){1,3}?of )?${EVERY} (?:(?:other|few|couple of|alternate|last|\d+(?:\.\d+)?|${NTH}) ){0,2}${PERIOD}(?: of (?:the|every|each) month)?`,
    String.raw`(?:twice|thrice|(?:\d+|several|a few) times|\dx) (?:(?:a|an|per|every) ${PERIOD}|daily|weekly|monthly)`,
    "(?:bi-?(?:week|month)|fortnight|quarter|year|annual|regular|periodical)ly",
    `alternate ${PERIOD}|${EVERY} (?:so often|now and then)`,
  ],
  adjective: /^\w+ly$/,
  noun: new RegExp(`^(?:${WORKDAY}|weekend|${FULL_DAY})s$`),
  weekday: new RegExp(DAY, "g"),
  through: new RegExp(`^${THROUGH}$`),
  delays: [
    `(?:in|after) (?:about |another )?${SPAN}(?:['’]? time| from now)?`,
    `${SPAN} from now`,
    "(?:in|after) (?<half>half) an hour",
  ],
  bareTime: String.raw`(?:at |@ ?)(?<hour>\d{1,2})(?:[.h]?(?<minute>\d\d))?(?![:%]|[./-]\d)`,
  vague: [
    "(?<!or |no |not )later(?! than| version| one)(?: on)?(?: (?:today|tonight|this week))?",
    "tonight|overnight|this (?:afternoon|evening)|in the (?:morning|afternoon|evening)|at night|first thing",
    "after (?:lunch|dinner|work|today|(?:the|this) weekend|(?:business |office |working )?hours)|(?:at )?(?:the )?end of (?:the )?(?:day|business)|at (?:eod|cob|lunch(?:time)?)",
    "in a (?:bit|while|little while|(?:few|couple(?: of)?) (?:min(?:ute)?|hour)s)|over the weekend",
  ],
  lead: /(?:\b(?:at|on|around|about|by|at (?:around|about)|(?<=\bschedule\b.*)for) (?:the (?=$))?|@ ?)$/,
  joint: /^[ ,]*(?:(?:at|on|around|at around|@|in the) ?)?$/,
  unsaidLeads: ["at ", "on "],
  subjectBefore:
    /\b(?:since|from|before|after|until|till|between|to|through|for|of|per|in|than|due|as|ends?|my|the|our|your|an?) $/,
  subjectAfter: /^['’]s\b|^ ?(?:-|–|to|until) ?\d/,
  earliest: /\b(?:after|past|from|between|later than) $/,
  earliestDay: /\b(?:after|later than) $/,
  aside: /\b(?:because|since|saying|(?:that|which|who) \w+|was|were)\b[^,;.]*$/,
  altersBefore:
    /\b(?:starting|beginning|not before|not until|no earlier than|some ?time(?: after)?|(?:just|shortly) (?:before|after)) (?:at |on |from )?$/,
  altersAfter: new RegExp(
    String.raw`^,? ?(?:(?:except|excluding|but not|but only|apart from|unless|until|till|starting|beginning|between|during|while|for (?:the next|the rest|an?|\d+) (?:\S+ ){0,2}?${PERIOD}|(?:this|next) (?:week|month)|from \d|(?:and|or|&) (?:again )?(?:at )?\d+\w*|or (?:so|later))\b${TO_CLAUSE_END}|(?!(?:my|local|this|next|each|every)\b)[a-z]+ time\b|(?:pacific|eastern|central|mountain)\b|[a-z]+/[a-z_]+)`,
  ),
  limitsBefore:
    /\b(?:except|excluding|not|never|apart from|other than|skip(?:ping)?|until|till|starting|beginning)(?: (?:on|for|from|the))* $/,
  delivers:
    /\b(?:send|dm|e-?mail|post|ping|remind|notify|deliver|schedule|run|message me|update me|let me know)\b(?! (?:of|for)\b)/,
  shows: /\b(?:show|give|tell|get) (?:me|us)\b|\b(?:check|fetch|pull)\b/,
  idle: /\b(?:make|do|run|send|schedule|change|move|say|yes|yeah|no|but|actually|instead|rather|sorry|meant?|once|again|same|sharp|then|(?:my|local) time|works?|fine|good|ok(?:ay)?)\b/g,
  now: /^(?:(?:no|yes|ok|okay|actually|just|please|do|run|send|it|that|right)\W+)*(?:now|right away|immediately|straight away)(?:\W+(?:please|instead))*\W*$/,
  lists:
    /^(?:(?:please|show|list|me|what|are|all)\W+)*my (?:schedules|scheduled (?:\w+s))\W*$|^what (?:have i|do i have|did i) scheduled?\W*$/,
  saysNow: /(?<!from )\b(?:now|right away|immediately)\b/,
  stops:
    /^(?:please )?(?:(?:stop|quit) (?:send|post|show)ing|unschedule|unsubscribe|no more|(?:don['’]?t|do not) send)\b/,
};
