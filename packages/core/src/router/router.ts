import { messageOf } from "../errors.ts";
import { SECOND } from "../limits.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { Embedder, LanguageModel } from "../ports/models.ts";
import type { VectorCache } from "../ports/store.ts";
import type { Settings } from "../settings.ts";
import type { Skill } from "../skill/manifest.ts";
import type { Ranking } from "./candidate.ts";
import type { Decider, Decision, Question } from "./decision.ts";
import { createLlmDecider } from "./llm/llm-decider.ts";
import { decideLocally } from "./local-decider.ts";
import { Recall } from "./recall/index.ts";

export interface RouterParts {
  embedder: Embedder | undefined;
  model: LanguageModel | undefined;
  vectors: VectorCache;
  settings: Settings["router"];
  clock: Clock;
  logger: Logger;
}

interface Skills {
  /** Every published version, which is what the index holds. */
  catalogue: readonly Skill[];
  permitted: readonly Skill[];
}

type Routing = Decision & { ranking: Ranking };

/** A model that made one turn wait this long and then failed is left alone for a while, so that others needn't wait. */
const SLOW_FAILURE = 5 * SECOND;
const REST = 30 * SECOND;

/** Recall, then a decider: the local one first, and the LLM where the settings allow and it may help. */
export class Router {
  readonly #recall: Recall;
  readonly #askModel: Decider | undefined;
  #restingUntil = 0;

  constructor(private readonly parts: RouterParts) {
    this.#recall = new Recall(parts);
    this.#askModel = parts.model && parts.settings.llm !== "never" ? createLlmDecider(parts.model) : undefined;
  }

  /** Indexes ahead of the first message. */
  prepare(catalogue: readonly Skill[]): Promise<void> {
    return this.#recall.prepare(catalogue);
  }

  rank(text: string, { catalogue, permitted }: Skills): Promise<Ranking> {
    return this.#recall.rank(text, catalogue, permitted);
  }

  route(asked: Omit<Question, "ranking">, skills: Skills): Promise<Routing> {
    return this.#route(asked, skills, this.#askModel);
  }

  /** Never asks the LLM. */
  routeLocally(asked: Omit<Question, "ranking">, skills: Skills): Promise<Routing> {
    return this.#route(asked, skills, undefined);
  }

  async #route(asked: Omit<Question, "ranking">, skills: Skills, askModel: Decider | undefined): Promise<Routing> {
    const ranking = await this.rank(asked.text, skills);
    return { ...(await this.#decide({ ...asked, ranking }, askModel)), ranking };
  }

  async #decide(question: Question, askModel: Decider | undefined): Promise<Decision> {
    const { settings, clock, logger } = this.parts;
    const local = await decideLocally(question);
    const startedAt = clock.now();
    const wanted = (settings.llm === "always" || !local.sure) && question.ranking.candidates.length > 0;
    if (!askModel || !wanted || startedAt < this.#restingUntil) return local;
    try {
      return await askModel(question);
    } catch (error) {
      logger.warn({ cause: messageOf(error) }, "The LLM didn't answer, so the local decider carries on");
      if (clock.now() - startedAt >= SLOW_FAILURE) this.#restingUntil = clock.now() + REST;
      return local;
    }
  }
}
