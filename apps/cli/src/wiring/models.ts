import { type Embedder, type LanguageModel, type Reranker, SkillwayError } from "@skillway/core";
import { createLanguageModel, DEFAULT_EMBEDDINGS, LocalReranker, openEmbedder } from "@skillway/models";
import type { Project } from "../project/project.ts";
import type { Lifetime } from "./lifetime.ts";

/** For someone who sets a key and names no model. */
const DEFAULT_MODEL = "gpt-4.1-mini";

export interface Models {
  embedder: Embedder | undefined;
  reranker: Reranker | undefined;
  model: LanguageModel | undefined;
}

/** An embedding model that can't be had is said, and done without. */
export async function openModels(
  project: Project,
  lifetime: Lifetime,
  model = languageModelOf(project),
): Promise<Models> {
  const embedder = await embedderOf(project).catch((error) => {
    if (!(error instanceof SkillwayError)) throw error;
    project.logger.warn({}, `${error.message} Routing runs on keywords alone.`);
    return undefined;
  });
  lifetime.defer(() => embedder?.close());
  const reranker = embedder && rerankerOf(project);
  lifetime.defer(() => reranker?.close());
  return { embedder, reranker, model };
}

export function embedderOf({ dir, variables, network, logger }: Project): ReturnType<typeof openEmbedder> {
  return openEmbedder({
    spec: variables.SKILLWAY_EMBEDDINGS,
    baseDir: dir,
    hub: variables.HF_ENDPOINT,
    openai: { apiKey: variables.OPENAI_API_KEY, baseURL: variables.OPENAI_BASE_URL },
    fetch: network.fetch,
    onProgress: (text) => logger.info({}, text),
  });
}

/** Only beside the default embedding model, with whose scores its own are weighed. */
export function rerankerOf({ variables, network, logger }: Project): LocalReranker | undefined {
  const { SKILLWAY_EMBEDDINGS: spec = DEFAULT_EMBEDDINGS, HF_ENDPOINT: hub } = variables;
  if (spec !== DEFAULT_EMBEDDINGS) return undefined;
  return new LocalReranker({ hub, fetch: network.fetch, onProgress: (text) => logger.info({}, text) });
}

export function languageModelOf({ variables, settings, network, logger }: Project): LanguageModel | undefined {
  const { OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: baseURL, SKILLWAY_EMBEDDINGS: embeddings } = variables;
  const model = variables.SKILLWAY_MODEL ?? (apiKey && DEFAULT_MODEL);
  if (model && !apiKey && !baseURL) {
    const cause = "SKILLWAY_MODEL needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own.";
    throw new SkillwayError("INVALID_SETTINGS", cause);
  }
  if (!model && baseURL && !embeddings?.startsWith("openai:")) {
    logger.warn({}, "OPENAI_BASE_URL is set but SKILLWAY_MODEL isn't, so no LLM is used.");
  }
  return model
    ? createLanguageModel({
        model,
        apiKey,
        baseURL,
        fetch: network.fetch,
        timeoutMs: variables.SKILLWAY_MODEL_TIMEOUT,
        ...settings.llm,
      })
    : undefined;
}
