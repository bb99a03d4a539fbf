import type { Vocabulary } from "../reading-rules.ts";

export const VOCABULARY: Vocabulary = {
  classes: {
    subject: "i we you u he she they i'm i'd i'll i've im we're we'd we'll we've you're you'd they're it'll that'll",
    auxiliary: `
      am is are was were be been being do does did have has had will would can could shall should may might must
      don't dont doesn't didn't isn't aren't wasn't weren't hasn't haven't won't can't cannot`,
    determiner: "a an the my our your his her their some each every any all both this these those another",
    preposition: `
      of in on at to from for with without by about around near into onto over under above below per via between
      through since until till til before after during within`,
    conjunction: "and or but so if whether then than as because while",
    filler: `
      its one ones me mine us him whats whos s there here someone something anything everything anyone everyone
      done having never also too only just even still yet instead rather really up down out off
      else more most much many few very quite such own fine good great right correct kindly now currently
      want wanted need needed like prefer wish mean meant think mind know let try use make change set switch put keep take
      show tell give get got find see look looking check search list go going come say said work sound left available`,
  },
  asides: `
    yes yeah yep yup ok okay sure no nope not well oh ah um hmm sorry wait oops maybe perhaps actually again help
    hi hello hey please pls plz thanks thank thx cheers what which who whom whose when where why how
    this that these those them it any all both either other another same`,
  negations: `
    not no never none non neither without w/o excl except excluding exclude besides
    don't dont doesn't doesnt didn't didnt isn't isnt aren't arent wasn't wasnt weren't werent
    hasn't hasnt haven't havent hadn't won't wont can't cant cannot shouldn't wouldn't couldn't`,
  padding: `
    nice better decent suitable interesting cool fun lovely proper quick brief little new current latest recent full whole
    entire complete existing usual particular specific certain possible remaining exact actual different marked
    quickly asap soon earlier immediately today's already anyway exactly basically simply especially preferably specifically urgently possibly probably
    info information detail overview update status thing stuff option way kind sort type bit lot couple
    gimme grab pull read bring print run open start wanna lemme somewhere anywhere everywhere`,
  timeWords: `
    today tonight tomorrow yesterday morning afternoon evening next last day week weekend month year
    monday tuesday wednesday thursday friday saturday sunday`,
  measures: `
    cent kb mb gb tb kib mib gib byte kg g gram kilo lb oz ton km cm mm meter metre mile ft feet inch
    litre liter ml gallon grand lakh crore mn`,
  switches: "include enable allow flag",
  booleans: { yes: "true yes y on 1", no: "false no n off 0" },
  currencies: { USD: "buck", GBP: "quid", CNY: "rmb" },
  topics: {
    start:
      "from since after start starting begin beginning source origin earliest min minimum depart departing departure leave leaving",
    end: `
      to until till through before into end ending finish target destination recipient latest max maximum
      return returning back arrive arriving arrival`,
    period: "start begin from since after earliest min",
    place: "city town place location where address area region country zone timezone origin destination",
    people: "people person adult guest attendee participant passenger seat colleague team manager boss assistant",
    money: "amount price cost total budget cent dollar buck euro pound yuan usd eur gbp",
    maker: "author writer creator owner",
    limit: "limit top first count",
    code: "id gid number code sku reference",
    name: "name",
    kind: "kind type category class genre status state level priority severity env environment stage mode",
    prose: "note comment message text body content",
    reason: "reason note comment justification",
    account: "summary description details question feedback problem issue",
    heading: "title subject headline topic query prompt task request",
  },
};
