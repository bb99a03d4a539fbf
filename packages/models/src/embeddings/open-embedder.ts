import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Embedder, messageOf, SkillwayError } from "@skillway/core";
import { cachedFolder, downloadModel, type HubOptions } from "./download.ts";
import { LocalEmbedder } from "./local-embedder.ts";
import { TOKENIZER, TOKENIZER_CONFIG, WEIGHTS } from "./model-files.ts";
import { type OpenAiSettings, openAiEmbedder } from "./openai-embedder.ts";

export const DEFAULT_EMBEDDINGS = "Xenova/all-MiniLM-L6-v2";

const OPENAI_PREFIX = "openai:";
const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;

export interface EmbedderOptions extends HubOptions {
  /** A Hugging Face model name, a folder, `openai:<model>` or `none`. Unset or empty, the default model. */
  spec?: string | undefined;
  /** What a relative folder is relative to. The working directory by default. */
  baseDir?: string | undefined;
  openai?: Omit<OpenAiSettings, "fetch"> | undefined;
}

export interface OpenedEmbedder extends Embedder {
  close(): Promise<void>;
}

/** Gives undefined for `none`. Rejects with UNAVAILABLE if the model can't be had. */
export async function openEmbedder(options: EmbedderOptions = {}): Promise<OpenedEmbedder | undefined> {
  const spec = options.spec?.trim() || DEFAULT_EMBEDDINGS;
  if (spec === "none") return undefined;
  try {
    return spec.startsWith(OPENAI_PREFIX)
      ? await openAiEmbedder(spec.slice(OPENAI_PREFIX.length), { ...options.openai, fetch: options.fetch })
      : await LocalEmbedder.open(await folderOf(spec, options));
  } catch (cause) {
    throw new SkillwayError(
      "UNAVAILABLE",
      `The embedding model ${spec} is not available: ${messageOf(cause).replace(/\.$/, "")}. ` +
        "SKILLWAY_EMBEDDINGS takes a Hugging Face model name, a folder, openai:<model> or none.",
      { cause },
    );
  }
}

async function folderOf(spec: string, options: EmbedderOptions): Promise<string> {
  const given = resolve(options.baseDir ?? ".", spec);
  if (existsSync(given)) return given;
  if (!HUB_NAME.test(spec)) throw new Error(`there is no folder ${given}`);

  const folder = cachedFolder(spec, options);
  if (existsSync(folder)) return folder;
  await downloadModel(options, {
    kind: "embedding",
    name: spec,
    small: [TOKENIZER, TOKENIZER_CONFIG],
    weights: WEIGHTS,
    tryOut: async (staged) => (await LocalEmbedder.open(staged)).close(),
  });
  return folder;
}
