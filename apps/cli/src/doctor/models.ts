import { messageOf, silentLogger, type Tool } from "@skillway/core";
import type { Diagnosis } from "@skillway/core/adapter-kit";
import { DEFAULT_EMBEDDINGS, RERANKER } from "@skillway/models";
import type { Project } from "../project/project.ts";
import { embedderOf, languageModelOf, rerankerOf } from "../wiring/models.ts";
import { failed, ok, warning } from "./finding.ts";

const PING: Tool = { name: "ping", description: "Answers a test.", parameters: { type: "object", properties: {} } };

/** Downloads the model if need be, as `start` would. */
export async function examineEmbeddings(project: Project): Promise<Diagnosis[]> {
  const { variables } = project;
  const { SKILLWAY_EMBEDDINGS: spec = DEFAULT_EMBEDDINGS } = variables;
  const embedder = await embedderOf(project);
  if (!embedder) return [ok("None is wanted, so routing runs on keywords alone.")];
  try {
    const [vector] = await embedder.embed(["Does this model work?"]);
    return [ok(`${spec} gives vectors of ${vector?.length} numbers.`)];
  } catch (error) {
    const { OPENAI_API_KEY: key } = variables;
    const cause = key ? messageOf(error).replaceAll(key, "••••") : messageOf(error);
    return [
      failed(`${spec} gave no vector (${cause}). Check SKILLWAY_EMBEDDINGS, OPENAI_BASE_URL and OPENAI_API_KEY.`),
    ];
  } finally {
    await embedder.close();
  }
}

/** Downloads the model if need be, as `start` would. */
export async function examineReranker(project: Project): Promise<Diagnosis[]> {
  const reranker = rerankerOf(project);
  if (!reranker) return [ok("None is used, since it needs the default embedding model.")];
  try {
    await reranker.open();
    return [ok(`${RERANKER} scores passages.`)];
  } catch (error) {
    const remedy = "Documents are searched without it, and fewer answers are found. HF_ENDPOINT can name a mirror.";
    return [warning(`${messageOf(error)} ${remedy}`)];
  } finally {
    await reranker.close();
  }
}

/** Costs one short request. */
export async function examineLanguageModel(project: Project): Promise<Diagnosis[]> {
  const found: Diagnosis[] = [];
  const logger = { ...silentLogger, warn: (_: object, text: string) => void found.push(warning(text)) };
  const model = languageModelOf({ ...project, logger });
  if (!model) return found.length > 0 ? found : [ok("None is set, so the local decider works alone.")];
  try {
    const { reply } = await model.complete([{ role: "user", text: "Call the tool ping." }], [PING]);
    if (reply.calls.length > 0) return [ok(`${model.id} answers, and calls tools.`)];
    const remedy = "Turn on tool calls in its server, or set SKILLWAY_MODEL to a model that makes them.";
    return [warning(`${model.id} answered, but didn't call a tool when asked to, and routing needs that. ${remedy}`)];
  } catch (error) {
    const cause = messageOf(error).replace(/\.$/, "");
    return [failed(`${cause}. ${cureFor(cause, Object.keys(project.settings.llm.fields))}`)];
  }
}

function cureFor(refusal: string, fields: string[]): string {
  if (refusal.includes("reasoning_effort")) {
    return "In skillway.yaml, set llm.fields.reasoning_effort to a value at which this model takes tools, such as none.";
  }
  const refused = fields.find((name) => refusal.includes(name));
  if (refused) return `In skillway.yaml, change or remove llm.fields.${refused}.`;
  return "Check OPENAI_BASE_URL, OPENAI_API_KEY and SKILLWAY_MODEL.";
}
