import { digest } from "../base/json.ts";
import { paragraphs } from "../base/markdown.ts";
import { advance } from "../dialogue/advance.ts";
import type { TurnContext } from "../dialogue/context.ts";
import { sayAnswer, sayProgress } from "../dialogue/model-answer.ts";
import { withPageOffer } from "../dialogue/pages.ts";
import type { CallToRun, MadeCall, Reply } from "../dialogue/reaction.ts";
import { returnToTask } from "../dialogue/reaction.ts";
import { questionAbout } from "../dialogue/understand.ts";
import { isJob } from "../job/new-job.ts";
import type { JobId } from "../model/job.ts";
import type { ToolAnswer, Transcript } from "../model/transcript.ts";
import { NOT_RUN, withAnswers } from "../model/transcript.ts";
import type { SkillCall } from "../router/decision.ts";
import type { LoopState } from "../router/llm/loop.ts";
import { askToReconnect, hasLapsed } from "./connecting.ts";
import type { TurnAtWork } from "./run-prepared.ts";
import { runPrepared } from "./run-prepared.ts";

/** Why the model's work can't go on in this turn: a question or a refusal, a job under way, or a lost session. */
type Holdup = Reply | { kind: "job"; job: JobId } | { kind: "outdated" };
type Made = LoopState & { pause?: Holdup | undefined };

const IN_BACKGROUND: ToolAnswer = {
  kind: "note",
  text: "It goes on in the background, and the person will get its result.",
};

/** Makes the model's calls in a turn, each as any other call is made, until the model concludes or has to wait. */
export class ModelWork {
  readonly #context: TurnContext;
  /** In order. Those that have ended are also kept by their result's ref. */
  readonly #made: MadeCall[] = [];
  readonly #ended = new Map<string, MadeCall>();
  #started = 0;

  constructor(private readonly running: TurnAtWork) {
    this.#context = running.turn.context;
  }

  /** From a call that the turn has prepared: the model's first, or one that the person has now answered for. */
  async begin(transcript: Transcript, first: Reply | CallToRun, alongside: readonly SkillCall[]) {
    return this.#goOn(await this.#make({ transcript, session: this.running.turn.before }, first, alongside));
  }

  /** From a job that the model was waiting for. */
  resume(state: LoopState, job: MadeCall): Promise<Reply | undefined> {
    this.#started++;
    return this.#goOn(this.#keep(state, [job]));
  }

  async #goOn({ pause, ...state }: Made): Promise<Reply | undefined> {
    const context = this.#context;
    if (pause) return this.#pause(state, pause);
    const { end, ...after } = await context.router.goOn(state, context.skills(), {
      questionAbout: (session) => ({ ...questionAbout(context, session, state.transcript.text), ...context.asker }),
      call: async (now, [first, ...others]) => this.#make(now, await this.#prepare(now, first), others),
    });
    if (end.kind === "paused") return this.#pause(after, end.pause);
    if (end.kind === "unanswered") context.noteUnanswered(end.error);

    const conclusion = end.kind === "answer" ? end : undefined;
    const isCancelled = end.kind === "cancel" && after.session.tasks.length > 0;
    const session = isCancelled ? { ...after.session, tasks: after.session.tasks.slice(1) } : after.session;
    const done = await sayAnswer(context, { ...after, session }, conclusion, this.#ended);
    const notice = end.kind !== "answer" && context.say(isCancelled ? "dropped" : "unfinished");
    const said = this.#ended.size > 0 ? withPageOffer(context, done.session, done.markdown) : done.markdown;
    return returnToTask(context, this.#withCalls({ ...done, markdown: paragraphs(said, notice) }));
  }

  /** The model has read an output by now, so only the person can set off a change. */
  #prepare({ session, transcript }: LoopState, { skill, params, problems }: SkillCall): Promise<Reply | CallToRun> {
    const [task] = session.tasks;
    const known = task?.skill === skill.name ? task.params : {};
    const provenance = { mustConfirm: skill.effect !== "read", private: transcript.private };
    return advance(
      this.#context,
      session,
      { skill, params: { ...known, ...params }, problems, ...provenance },
      transcript.text,
    );
  }

  async #make(state: LoopState, first: Reply | CallToRun, alongside: readonly SkillCall[]): Promise<Made> {
    const { session } = first;
    if (first.kind === "reply") return { session, transcript: withAnswers(state.transcript, [null]), pause: first };

    // A turn notes one call at a time as started (G3), so only plain reads run together.
    const inPassing = async (call: SkillCall) => {
      const toRun = await this.#prepare({ ...state, session }, call);
      return toRun.kind === "call" && !isJob(toRun.prepared) ? this.#run(toRun) : undefined;
    };
    const made = await Promise.all([
      this.#run({ ...first, transcript: state.transcript }),
      ...alongside.map(inPassing),
    ]);
    if (!made[0]) return { ...state, pause: { kind: "outdated" } };
    const reconnect =
      alongside.length === 0 && hasLapsed(made[0].envelope) && (await askToReconnect(this.running.turn, first));
    if (reconnect) return this.#make(state, reconnect, []);

    const after = this.#keep({ ...state, session }, made);
    const isNoted = isJob(first.prepared) || first.call.skill.effect === "write";
    if (after.pause || !isNoted) return after;
    // Asking the model takes a while, and a crash meanwhile must not make a known outcome unknown.
    const soFar = this.#withCalls(await sayAnswer(this.#context, after, undefined, this.#ended));
    const told = {
      markdown: soFar.markdown,
      envelopes: soFar.envelopes ?? [],
      private: soFar.private === true,
      sensitive: soFar.sensitive,
    };
    const isStored = await this.running.writer.noteEnded(after.session, told);
    return isStored ? after : { ...after, pause: { kind: "outdated" } };
  }

  #run(toRun: CallToRun): Promise<MadeCall | undefined> {
    const { scope } = this.#context;
    const place = this.#started++;
    const requestId = place === 0 ? scope.requestId : digest([scope.requestId, place]);
    return runPrepared(this.running, toRun, { ...scope, requestId });
  }

  /** Adds what a round's calls gave to the session and the transcript. The model waits for the first that is still a job. */
  #keep({ session, transcript }: LoopState, round: readonly (MadeCall | undefined)[]): Made {
    let pause: Holdup | undefined;
    const answers = round.map((made): ToolAnswer | null => {
      if (!made) return NOT_RUN;
      this.#made.push(made);
      session = made.keepIn(session);
      if (made.job && made.envelope.status === "pending") {
        pause ??= { kind: "job", job: made.job };
        return pause.kind === "job" && pause.job === made.job ? null : IN_BACKGROUND;
      }
      const ref = session.results[0]?.ref ?? "";
      this.#ended.set(ref, made);
      return { kind: "result", ref };
    });
    return { session, transcript: withAnswers(transcript, answers), pause };
  }

  /** Says what there is so far, and leaves the transcript with the call that it waits for. */
  async #pause(state: LoopState, pause: Holdup): Promise<Reply | undefined> {
    if (pause.kind === "outdated") return undefined;
    const context = this.#context;
    const { said, transcript } = await sayProgress(context, state, this.#ended);
    const { session } = state;
    const underWay = this.#made.filter(({ envelope }) => envelope.status === "pending").map(({ markdown }) => markdown);
    if (pause.kind === "job") {
      const jobs = session.jobs?.map((job) => (job.id === pause.job ? { ...job, transcript } : job));
      const markdown = paragraphs(said.markdown, ...underWay);
      return returnToTask(
        context,
        this.#withCalls({ ...said, session: { ...session, jobs }, outcome: "answered", markdown }),
      );
    }
    const waits = pause.outcome === "asked";
    const tasks = session.tasks.map((task, place) => (waits && place === 0 ? { ...task, transcript } : task));
    const markdown = paragraphs(said.markdown, pause.markdown, !waits && !pause.prompt && context.say("unfinished"));
    return this.#withCalls({
      ...pause,
      session: { ...session, tasks },
      markdown,
      private: said.private,
      worded: said.worded,
    });
  }

  #withCalls(done: Reply): Reply {
    const made = this.#made;
    return {
      ...done,
      call: done.call ?? made.at(-1)?.call,
      envelopes: [...made.map(({ envelope }) => envelope), ...(done.envelopes ?? [])],
      job: made.findLast(({ job }) => job)?.job,
      sensitive: made.some(({ sensitive }) => sensitive),
      private: done.private || made.some(({ call }) => call.private),
    };
  }
}
