// The program that runs a local model. It ends when the process that started it lets go, or dies.
import { setImmediate } from "node:timers/promises";
import type { Embedded, ModelRequest, ModelResponse, Scored } from "./embeddings/protocol.ts";
import type { SentenceModel } from "./embeddings/sentence-model.ts";
import type { CrossEncoder } from "./reranking/cross-encoder.ts";

const [, , folder = "."] = process.argv;
// Imported at first use, so that a platform with no ONNX Runtime binary gets its cause reported like any other.
let sentenceModel: Promise<SentenceModel> | undefined;
let crossEncoder: Promise<CrossEncoder> | undefined;

async function embed(texts: readonly string[]): Promise<Embedded> {
  sentenceModel ??= import("./embeddings/sentence-model.ts").then(({ loadSentenceModel }) => loadSentenceModel(folder));
  const model = await sentenceModel;
  const vectors = [];
  for (const text of texts) {
    // Lets a person's message in between the texts of a long batch.
    if (vectors.length > 0) await setImmediate();
    vectors.push(await model.embed(text));
  }
  return { digest: model.digest, vectors };
}

async function rerank(question: string, passage: string): Promise<Scored> {
  crossEncoder ??= import("./reranking/cross-encoder.ts").then(({ loadCrossEncoder }) => loadCrossEncoder(folder));
  return { score: await (await crossEncoder)(question, passage) };
}

async function answer({ id, ...task }: ModelRequest): Promise<ModelResponse> {
  try {
    return { id, ...(await ("texts" in task ? embed(task.texts) : rerank(task.question, task.passage))) };
  } catch (error) {
    return { id, error: `the model in ${folder} can't be run: ${error instanceof Error ? error.message : error}` };
  }
}

process.on("message", async (request: ModelRequest) => process.send?.(await answer(request)));
process.on("disconnect", () => process.exit());
// Terminals and service managers signal the whole group, while the server still has turns to finish.
process.on("SIGINT", () => {});
process.on("SIGTERM", () => {});
