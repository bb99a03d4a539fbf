import { SkillwayError } from "../../base/errors.ts";
import type { Session } from "../../model/session.ts";
import type { Transcript } from "../../model/transcript.ts";
import type { Question, SkillCall } from "../decision.ts";
import { consult } from "./consult.ts";
import type { Means } from "./means.ts";
import { promptFor } from "./prompt.ts";
import { type Conclusion, readRound } from "./read-round.ts";
import type { Stop } from "./stops.ts";
import { wordsCheck } from "./wording/check.ts";

/** All that the loop changes. */
export interface LoopState {
  transcript: Transcript;
  session: Session;
}

/** Where the model's calls are made. A turn makes them, and a dry run or a shadow pauses at the first. */
export interface Stage<Pause, Known = Question> {
  /** All that the model may know, with the session as it now is. */
  questionAbout(session: Session): Known;
  /** Prepares and runs the calls, which are reads if there are several, and gives the transcript their answers. */
  call(state: LoopState, calls: [SkillCall, ...SkillCall[]]): Promise<LoopState & { pause?: Pause | undefined }>;
}

export type LoopEnd<Pause> =
  | Conclusion
  /** For a question, a confirmation, an approval or a call in the background. The transcript goes on after it. */
  | { kind: "paused"; pause: Pause }
  | { kind: "stopped" }
  /** The request itself failed, or couldn't be made. */
  | { kind: "unanswered"; error: unknown };

/** Asks the model, makes its calls and shows it the results, until it concludes, a call has to wait, or a stop holds. */
export async function runRounds<Pause>(
  means: Means,
  stage: Stage<Pause>,
  stops: readonly Stop[],
  start: LoopState,
): Promise<LoopState & { end: LoopEnd<Pause> }> {
  let state = start;
  while (!stops.some((holds) => holds(state))) {
    const question = stage.questionAbout(state.session);
    const asked = await ask(means, question, state.transcript).catch((error) => ({ error }));
    if ("error" in asked) return { ...state, end: { kind: "unanswered", error: asked.error } };

    const { transcript, calls, conclusion } = await readRound({ ...asked, means, question }, state.transcript);
    state = { ...state, transcript };
    if (conclusion) return { ...state, end: conclusion };

    const [first, ...others] = calls;
    if (!first) continue;
    const { pause, ...after } = await stage.call(state, [first, ...others]);
    state = after;
    if (pause !== undefined) return { ...state, end: { kind: "paused", pause } };
  }
  return { ...state, end: { kind: "stopped" } };
}

async function ask({ model, purpose }: Means, question: Question, transcript: Transcript) {
  if (!model)
    throw new SkillwayError("UNAVAILABLE", "The model is resting after a slow failure, or has been turned off.");
  question.stopped?.throwIfAborted();
  const prompt = promptFor(question, transcript);
  const check = wordsCheck(question, transcript, prompt);
  const { messages, tools } = prompt;
  const answer = consult(model, { purpose, messages, tools }, question.consultations, check.onText);
  const { reply } = await unlessAborted(question.stopped, answer);
  if (reply.text.trim() === "" && reply.calls.length === 0)
    throw new SkillwayError("UNAVAILABLE", "The model's answer is empty.");
  return { prompt, check, reply };
}

/** The request itself runs to its end, so that its tokens are counted and a stop isn't taken for the model's fault. */
function unlessAborted<T>(signal: AbortSignal | undefined, answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(signal?.reason);
    signal?.addEventListener("abort", giveUp);
    answer.then(resolve, reject).finally(() => signal?.removeEventListener("abort", giveUp));
  });
}
