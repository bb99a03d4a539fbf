import type { Phrase } from "../language/en/phrases.ts";
import type { Choice, Problem, Review } from "../model/form.ts";
import { isSensitive, MASK } from "../model/mask.ts";
import { labelOf } from "../model/skill/label.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { parametersOf } from "../model/skill/parameters.ts";
import { Voice } from "./voice.ts";

const LISTED_CHOICES = 12;

const PHRASE_FOR = {
  ambiguous: "ambiguous",
  "not-a-choice": "notAChoice",
  "no-such-date": "noSuchDate",
  unclear: "unclear",
  invalid: "invalid",
  "unknown-parameter": "unknownParameter",
} satisfies Record<Problem["kind"], Phrase>;

function valuesOf({ title, input }: Skill, problem: Problem) {
  const { schema, label = labelOf(problem.param, {}) } = parametersOf(input).get(problem.param) ?? {};
  return {
    ...problem,
    title,
    label: label || "request",
    given: isSensitive(schema) ? MASK : problem.given,
    known: Object.keys(input.properties ?? {}).filter((name) => !input.properties?.[name]?.["x-caller"]),
  };
}

function choiceValues(choices: readonly Choice[]) {
  return { labels: choices.slice(0, LISTED_CHOICES).map((each) => each.label), more: choices.length - LISTED_CHOICES };
}

export function sayProblem(voice: Voice, skill: Skill, problem: Problem): string {
  const isAmongFiles = problem.kind === "ambiguous" && skill.input.properties?.[problem.param]?.["x-file"];
  return voice.say(isAmongFiles ? "whichFile" : PHRASE_FOR[problem.kind], valuesOf(skill, problem));
}

/** As plain text, for a form's field, which shows its own choices unless the value fits several. */
export function labelProblem(voice: Voice, skill: Skill, problem: Problem): string {
  const cause = voice.label(PHRASE_FOR[problem.kind], valuesOf(skill, problem));
  return problem.kind === "ambiguous" ? `${cause} ${voice.label("choices", choiceValues(problem.choices))}` : cause;
}

export function sayChoices(voice: Voice, choices: readonly Choice[]): string {
  return choices.length > 0 ? voice.say("choices", choiceValues(choices)) : "";
}

/** For a program, which can't be asked: names each parameter that is wrong or missing. */
export function describeInvalid(skill: Skill, { problems, missing }: Pick<Review, "problems" | "missing">): string {
  const voice = new Voice();
  const wrong = problems.map((problem) => {
    const choices =
      "choices" in problem && problem.choices.length > 0 ? voice.label("choices", choiceValues(problem.choices)) : "";
    const cause = voice.label(PHRASE_FOR[problem.kind], valuesOf(skill, problem));
    return `${problem.param || "params"}: ${cause} ${choices}`.trim();
  });
  const absent = missing
    .filter((name) => !problems.some(({ param }) => param === name))
    .map((name) => `${name}: is required.`);
  return [...wrong, ...absent].join(" ");
}
