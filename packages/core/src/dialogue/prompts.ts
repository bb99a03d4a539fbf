import { escapeMarkdown } from "../base/escape.ts";
import { randomId } from "../base/json.ts";
import type { NeedsInput } from "../call/preparation.ts";
import type { OpenJob } from "../model/session.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { parametersOf } from "../model/skill/parameters.ts";
import { translationFor, wordFor } from "../model/skill/translation.ts";
import type { Prompt } from "../model/task.ts";
import { fieldsOf, rangesOf } from "../params/field.ts";
import { type Choice, type Form, labelOf, type Problem } from "../params/index.ts";
import { mainPartOf } from "../params/needed.ts";
import { isAcrossFields } from "../params/review.ts";
import { sayChoices, sayProblem } from "../reply/problems.ts";
import type { Voice } from "../reply/voice.ts";

/** More choices than this are named in the text instead. */
const MOST_BUTTONS = 10;

interface Ask {
  asked: string[];
  prompt: Prompt;
}

export function newPrompt(markdown: string, options: Prompt["options"], isPrivate = false): Prompt {
  return { markdown, options, private: isPrivate, nonce: randomId() };
}

/** Asks about a call's first problem, or else for its first missing value, or else what its `check` asks. */
export function askForInput(
  voice: Voice,
  { call: { skill }, form: given, problems, missing, question }: NeedsInput,
): Ask {
  const [problem] = problems;
  const form = withChoicesWorded(voice, skill, given);
  if (problem) return askAbout(voice, skill, form, problem, missing);
  if (!question?.message) return askFor(voice, form, question ? [question.param] : missing);
  const { param, message } = question;
  return { asked: [param], prompt: withChoices(voice, escapeMarkdown(message), param, choicesOf(form, param)) };
}

/** Asks for the first of the `missing` parameters, together with the other end of its range. */
function askFor(voice: Voice, form: Form, missing: readonly string[]): Ask {
  const [first = ""] = missing;
  const declared = parametersOf(form.input);
  const object = declared.get(first);
  const part = object && (missing.find((name) => name.startsWith(`${first}.`)) ?? mainPartOf(object)?.name);
  const param = part ?? first;
  const range = rangesOf(fieldsOf(form)).find(({ start, end }) => start.name === param && missing.includes(end.name));
  const { schema, label: name = labelOf(param, {}) } = declared.get(param) ?? {};
  const own = schema?.["x-ask"];
  const isPlural = schema?.type === "array" && name.endsWith("s");
  const phrase = schema?.["x-file"] ? "askFile" : isPlural ? "askMany" : "ask";
  const fallback = voice.say(range?.start.kind === "date" ? "askRange" : phrase, { label: name });
  const asked = range ? [param, range.end.name] : [param];
  return {
    asked,
    prompt: withChoices(voice, own ? escapeMarkdown(own) : fallback, param, choicesOf(form, param)),
  };
}

function askAbout(voice: Voice, skill: Skill, form: Form, problem: Problem, missing: readonly string[]): Ask {
  const { param } = problem;
  const cause = sayProblem(voice, skill, problem);
  if (problem.kind === "ambiguous")
    return { asked: [param], prompt: withChoices(voice, cause, param, problem.choices) };
  // A rule about the whole input, or a whole object, can be met through any of its fields.
  if (param === "" || isAcrossFields(problem, form.input)) return { asked: [], prompt: newPrompt(cause, []) };
  const ask = askFor(voice, form, [param, ...missing]);
  return { ...ask, prompt: { ...ask.prompt, markdown: `${cause} ${ask.prompt.markdown}` } };
}

export function askToStop(voice: Voice, job: OpenJob): Prompt {
  const options: Prompt["options"] = [
    { label: voice.label("yesStop"), primary: true, answer: { kind: "stop", job: job.id } },
    { label: voice.label("noKeep"), answer: { kind: "cancel" } },
  ];
  return newPrompt(voice.say("askToStop", job), options, job.private);
}

/** With one skill, checks first whether it was meant. */
export function askWhichSkill(voice: Voice, skills: readonly Skill[]): Prompt {
  const [only] = skills;
  if (only && skills.length === 1) {
    return newPrompt(voice.say("didYouMean", only), [
      { label: voice.label("yesThat"), primary: true, answer: { kind: "choose", skill: only.name } },
      { label: voice.label("noOther"), answer: { kind: "cancel" } },
    ]);
  }
  const options = skills.map(({ title, name }) => ({ label: title, answer: { kind: "choose" as const, skill: name } }));
  return newPrompt(voice.say("whichSkill", { skills }), options);
}

function withChoices(voice: Voice, question: string, param: string, choices: readonly Choice[]): Prompt {
  const options = (choices.length <= MOST_BUTTONS ? choices : []).map(({ label, value }) => ({
    label,
    answer: { kind: "set" as const, params: { [param]: value }, problems: [] },
  }));
  return newPrompt(`${question} ${sayChoices(voice, choices)}`.trim(), options);
}

/** The form with its choices as the skill calls them in this language. */
export function withChoicesWorded(voice: Voice, skill: Skill, form: Form): Form {
  const words = translationFor(skill, voice.language)?.choices;
  const worded = fieldsOf(form).flatMap(({ name, choices }) =>
    words && choices.length > 0
      ? [[name, choices.map(({ value, label }) => ({ value, label: wordFor(words, value) ?? label }))]]
      : [],
  );
  return { ...form, options: { ...form.options, ...Object.fromEntries(worded) } };
}

function choicesOf(form: Form, param: string): Choice[] {
  return fieldsOf(form).find(({ name }) => name === param)?.choices ?? [];
}
