import { messageOf } from "../base/errors.ts";
import { digest } from "../base/json.ts";
import type { Allowance } from "../call/allowance.ts";
import { isSensitive, MASK } from "../model/mask.ts";
import type { Session } from "../model/session.ts";
import type { Settings } from "../model/settings.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Clock } from "../ports/clock.ts";
import type { Library } from "../ports/library.ts";
import type { Logger } from "../ports/logger.ts";
import type { Embedder, LanguageModel } from "../ports/models.ts";
import type { VectorCache } from "../ports/store.ts";
import type { Ranking, Skills } from "./candidate.ts";
import type { Decision, Question } from "./decision.ts";
import { type Consulted, consultDocuments, despiteModel, rankedByPassages } from "./documents/consult.ts";
import { type Shelves, withSearched } from "./documents/shelves.ts";
import { decideWithModel } from "./llm/llm-decider.ts";
import type { LoopState, Stage } from "./llm/loop.ts";
import { runRounds } from "./llm/loop.ts";
import type { Means } from "./llm/means.ts";
import { RestingModel } from "./llm/resting-model.ts";
import type { Stop } from "./llm/stops.ts";
import { stopsWithin } from "./llm/stops.ts";
import { wantsModel } from "./llm/wants-model.ts";
import { withWholeMessage } from "./llm/whole-request.ts";
import { decideLocally } from "./local-decider.ts";
import { Recall } from "./recall/index.ts";
import { splitRequests } from "./split.ts";

export interface RouterParts {
  embedder: Embedder | undefined;
  model: LanguageModel | undefined;
  /** Without it, tokens aren't limited. */
  allowance?: Allowance | undefined;
  vectors: VectorCache;
  /** Without it, a knowledge skill is reached only as any other is. */
  libraryOf?(skill: Skill): Promise<Library>;
  settings: Settings["router"];
  clock: Clock;
  logger: Logger;
}

type Asked = Omit<Question, "ranking">;
export type Routing = Decision & Pick<Consulted, "searched"> & { ranking: Ranking };

/** Recall, then a decider: the local one first, and the LLM where the settings allow and it may help. */
export class Router {
  readonly settings: Settings["router"];
  readonly #model: RestingModel | undefined;
  readonly #stops: Stop[];

  /** Routers that rank alike can share a `recall`, and with it an index. */
  constructor(
    private readonly parts: RouterParts,
    private readonly recall = new Recall(parts),
  ) {
    const { model, settings, clock } = parts;
    this.settings = settings;
    this.#stops = stopsWithin(settings.steps);
    this.#model = model && settings.llm !== "never" ? new RestingModel(model, clock) : undefined;
  }

  /** Whether there is a model that may be asked just now. */
  get hasModel(): boolean {
    return this.#model?.isResting === false;
  }

  /** Indexes ahead of the first message. */
  prepare(catalogue: readonly Skill[]): Promise<void> {
    return this.recall.prepare(catalogue);
  }

  rank(text: string, skills: Skills): Promise<Ranking> {
    return this.recall.rank(text, skills);
  }

  /** The requests that a message holds, in order. One request is given back as it is. */
  split(text: string, skills: Skills): Promise<string[]> {
    return splitRequests(text, async (part) =>
      rankedByPassages(part, await this.rank(part, skills), this.#shelvesOf(skills)),
    );
  }

  /** The local decider stands in only when the request to the model fails. */
  async route(asked: Asked, skills: Skills): Promise<Routing> {
    const local = await this.routeLocally(asked, skills);
    const { ranking } = local;
    const question = this.#questionOf(asked, ranking, skills);
    if (!this.#model || !wantsModel(this.settings.llm, question, local)) return local;
    try {
      const decision = await decideWithModel(this.#meansFor(question, skills, "decide"), question, this.#stops);
      // What the local decider also found came from the person's own words.
      const sawOutput = decision.sawOutput && digest(decision.command) !== digest(local.command);
      const command = despiteModel(asked.text, local, decision.command);
      return command ? { ...local, command } : { ...decision, sawOutput, ranking, searched: local.searched };
    } catch (failure) {
      this.#report(failure, question, "The LLM didn't answer, so the local decider carries on");
      return { ...local, failure };
    }
  }

  /** Never asks the LLM. */
  async routeLocally(asked: Asked, skills: Skills): Promise<Routing> {
    const ranking = await this.rank(asked.text, skills);
    const question = { ...asked, ranking };
    const guess = await consultDocuments(question, await decideLocally(question), this.#shelvesOf(skills));
    const command = withWholeMessage(guess.command, skills.permitted, asked.text);
    return { ...guess, decider: "local", command, ranking: withSearched(ranking, guess.searched) };
  }

  /** Goes on with the model's work on a message, now that a call of it has ended. */
  async goOn<Pause>(state: LoopState, skills: Skills, stage: Stage<Pause, Asked>) {
    const ranking = await this.rank(state.transcript.text, skills);
    const questionAbout = (session: Session) => this.#questionOf(stage.questionAbout(session), ranking, skills);
    const question = questionAbout(state.session);
    const means = this.#meansFor(question, skills, "continue");
    const outcome = await runRounds(means, { ...stage, questionAbout }, this.#stops, state);
    if (outcome.end.kind === "unanswered") this.#report(outcome.end.error, question, "The LLM didn't go on");
    return outcome;
  }

  /** Documents that can't be opened cost only the questions that were for them. */
  #shelvesOf({ permitted }: Skills): Shelves {
    const { libraryOf, logger } = this.parts;
    async function search(skill: Skill, query: string) {
      try {
        return await (await libraryOf?.(skill))?.search(query);
      } catch (error) {
        logger.error({ skill: skill.name, cause: messageOf(error) }, "Its documents can't be searched");
        return undefined;
      }
    }
    return { permitted, search };
  }

  #questionOf(asked: Asked, ranking: Ranking, { permitted }: Skills): Question {
    const tokenBudget = Math.min(asked.tokenBudget, this.settings.tokenBudget ?? Infinity);
    return { ...asked, ranking, permitted, tokenBudget };
  }

  #meansFor({ caller }: Question, skills: Skills, purpose: Means["purpose"]): Means {
    const model = this.hasModel ? this.#model : undefined;
    const search = async (text: string) => (await this.rank(text, skills)).candidates.map(({ skill }) => skill);
    return { model: model && (this.parts.allowance?.meter(model, caller) ?? model), purpose, search };
  }

  #report(error: unknown, { pending, ranking, stopped }: Question, message: string): void {
    if (stopped?.aborted) return;
    // A server's error may quote the message or the call, which may hold a sensitive value.
    const inPlay = [pending, ...ranking.forbidden, ...ranking.contenders.map(({ skill }) => skill)];
    const cause = inPlay.some((skill) => isSensitive(skill?.input)) ? MASK : messageOf(error);
    this.parts.logger.warn({ cause }, message);
  }
}
