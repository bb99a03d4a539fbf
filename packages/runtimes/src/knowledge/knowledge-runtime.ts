import {
  type Hit,
  type Invocation,
  type KnowledgeExecution,
  type KnowledgeOutput,
  type LanguageModel,
  type Library,
  messageOf,
  NO_SUCH_PASSAGE,
  PASSAGE_SCORES,
  type Runtime,
} from "@skillway/core";
import type { Outcome } from "../host/protocol.ts";
import { returned, threw, timedOut, unlessAborted } from "../remote/attempts.ts";
import { citationOf } from "./citation.ts";
import { citedAnswer } from "./cited-answer.ts";

const QUOTED = 3;

class UnknownPassage extends Error {}

/** Runs `runtime: knowledge` skills. With no `model`, or when it fails them, they quote their best passages. */
export function createKnowledgeRuntime({ model }: { model: () => LanguageModel | undefined }): Runtime {
  async function attempt(invocation: Invocation): Promise<Outcome> {
    const { skill, handler, signal } = invocation;
    if (handler === "check" || skill.execution.runtime !== "knowledge") return returned(null);
    try {
      const output = await unlessAborted(consult(invocation, skill.execution, model()), signal);
      return output ? returned(output) : timedOut(skill);
    } catch (error) {
      return threw(error instanceof UnknownPassage ? NO_SUCH_PASSAGE : undefined, messageOf(error));
    }
  }
  return {
    serves: (name) => name === "knowledge",
    invoke: async (invocation) => ({ ...(await attempt(invocation)), cold: false }),
    close: async () => {},
  };
}

async function consult(
  invocation: Invocation,
  execution: KnowledgeExecution,
  model: LanguageModel | undefined,
): Promise<KnowledgeOutput> {
  const { query = "", passages: ids = [] } = invocation.params as { query?: string; passages?: string[] };
  const library = await invocation.library();
  const named = await Promise.all([...new Set(ids)].map((id) => quoteOf(library, id, query)));
  if (execution.gives === "citations") return { citations: named.map(({ passage }) => citationOf(execution, passage)) };

  const hits =
    named.length > 0 ? [] : (await library.search(query)).filter(({ score }) => score >= PASSAGE_SCORES.possible);
  const good = hits.filter(({ score }) => score >= PASSAGE_SCORES.good);
  if (execution.gives === "points") {
    const points = [...named, ...good];
    return {
      points: points.map(({ passage, sentence }) => ({
        ...citationOf(execution, passage),
        text: sentence || passage.text,
      })),
    };
  }

  const quoted = ({ passage, sentence, score, lacks }: Hit) => ({
    ...citationOf(execution, passage),
    ...{ text: passage.text, sentence, score: Number(score.toFixed(2)) },
    ...(lacks.length > 0 && { lacks }),
  });
  const answer = model && hits.length > 0 ? await answerOf(invocation, model, query, hits) : undefined;
  if (!answer) return { passages: good.slice(0, QUOTED).map(quoted) };
  const cited = [...new Set(answer.flatMap(({ source }) => hits.filter(({ passage }) => passage.id === source)))];
  return { passages: cited.map(quoted), ...(answer.length > 0 && { answer }) };
}

async function quoteOf(library: Library, id: string, query: string) {
  const quote = await library.quote(id, query);
  if (!quote) throw new UnknownPassage(`There is no passage ${id}. The documents may have changed, so search again.`);
  return quote;
}

async function answerOf(
  { briefing, caller, services }: Invocation,
  model: LanguageModel,
  question: string,
  hits: Hit[],
) {
  const { mask, meter } = briefing();
  // No model is shown a sensitive value.
  if (mask(question) !== question) return undefined;
  const passages = hits.map(({ passage }) => passage);
  return citedAnswer(meter(model), { question, locale: caller.locale }, passages).catch((error) => {
    services.log(`The LLM didn't answer, so the best passage is quoted: ${messageOf(error)}`);
    return undefined;
  });
}
