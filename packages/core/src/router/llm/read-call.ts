import { digest, type Json, type JsonObject, valueAt } from "../../base/json.ts";
import { filesIn, idOfFile } from "../../model/file.ts";
import type { Problem } from "../../model/form.ts";
import { MASK } from "../../model/mask.ts";
import type { Skill } from "../../model/skill/manifest.ts";
import { flatten, parameterNamed } from "../../model/skill/parameters.ts";
import type { Round, Transcript } from "../../model/transcript.ts";
import { review } from "../../params/index.ts";
import { argumentsOf } from "../../ports/models.ts";
import type { Question, SkillCall } from "../decision.ts";
import { complaintAbout } from "./complaint.ts";
import { dereference, referableResults } from "./references.ts";
import { withWholeRequest } from "./whole-request.ts";

export const REPEATED = "You have made this very call already.";

/** A text is a complaint, for the model. */
export async function readCall(
  name: string,
  args: JsonObject,
  question: Question,
  transcript: Transcript,
): Promise<SkillCall | string> {
  const { pending, permitted = [], session } = question;
  const skill = [pending, ...permitted].find((each) => each?.name === name);
  if (!skill) return "There is no such tool.";
  const earlier = callsOf(skill.effect === "read" ? sinceLastChange(transcript, permitted) : transcript.rounds, name);
  if (earlier.some((call) => call.kind === "result" && call.args === digest(args))) return REPEATED;

  const isPending = skill === pending;
  const { unresolved, ...resolved } = resolve(skill, args, question, transcript);
  // Field by field, so that a new one joins those that the pending call has.
  const values = flatten(skill.input, resolved.values);
  const known = isPending ? session.tasks[0]?.params : {};
  const reviewed = review({ ...known, ...values }, await question.formOf(skill), question.situation);
  const problems = [...unresolved, ...reviewed.problems];
  // After one try at putting it right, the person is asked.
  const complaint = earlier.at(-1)?.kind === "complaint" ? undefined : complaintAbout(problems);
  if (complaint) return complaint;

  // Unrepaired, so that the call's own review puts the repairs in the trace.
  const usable = ([param, value]: [string, Json]) =>
    (value === null && isPending) ||
    valueAt(reviewed.params, parameterNamed(skill.input, param)?.path ?? [param]) !== undefined;
  const params = Object.fromEntries(Object.entries(values).filter(usable));
  return { skill, params: known?.request ? params : withWholeRequest(skill, params, transcript.text), problems };
}

/** What was read before a change may be out of date, and so may be read again. */
function sinceLastChange({ rounds }: Transcript, skills: readonly Skill[]): Round[] {
  const changes = skills.filter(({ effect }) => effect !== "read").map(({ name }) => name);
  const hasChanged = ({ reply, answers }: Round) =>
    reply.calls.some(({ name }, place) => changes.includes(name) && answers[place]?.kind === "result");
  return rounds.slice(rounds.findLastIndex(hasChanged) + 1);
}

function callsOf(rounds: readonly Round[], name: string) {
  return rounds.flatMap(({ reply, answers }) =>
    reply.calls.flatMap((call, place) =>
      call.name === name ? { args: digest(argumentsOf(call) ?? null), kind: answers[place]?.kind } : [],
    ),
  );
}

/** Turns references and masks back into what they stand for, and drops what only the identity may give (G4). */
function resolve(skill: Skill, args: JsonObject, question: Question, transcript: Transcript) {
  const { session, pending } = question;
  const earlier = skill === pending ? session.tasks[0] : session.results.find((result) => result.skill === skill.name);
  const results = referableResults(session, transcript);
  const values: [string, Json][] = [];
  const unresolved: Problem[] = [];
  const isKnownFile = (file: Json) =>
    question.files?.some((name) => name === file) ||
    filesIn([results, session.tasks]).some(({ id }) => id === idOfFile(file));
  for (const [param, given] of Object.entries(args)) {
    const schema = skill.input.properties?.[param];
    if (schema?.["x-caller"]) continue;
    const value = given === MASK ? earlier?.params[param] : dereference(given, schema, results);
    const files = schema?.["x-file"] && value !== undefined && value !== null ? [value].flat() : undefined;
    if (files && !files.every(isKnownFile))
      unresolved.push({ param, given, kind: "invalid", rule: "must be a file that was attached", keyword: "file" });
    else if (value !== undefined) values.push([param, files && schema?.type === "array" ? files : value]);
    else unresolved.push({ param, given, kind: "invalid", rule: "refers to nothing in the earlier results" });
  }
  return { values: Object.fromEntries(values), unresolved };
}
