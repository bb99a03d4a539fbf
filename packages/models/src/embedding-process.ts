// The program that runs a local model. It ends when the process that started it lets go, or dies.
import { setImmediate } from "node:timers/promises";
import type { EmbedRequest, EmbedResponse } from "./embeddings/protocol.ts";
import type { SentenceModel } from "./embeddings/sentence-model.ts";

const [, , folder = "."] = process.argv;
let loading: Promise<SentenceModel> | undefined;

async function answer({ id, texts }: EmbedRequest): Promise<EmbedResponse> {
  try {
    // Imported here so that a platform with no ONNX Runtime binary gets its cause reported like any other.
    loading ??= import("./embeddings/sentence-model.ts").then(({ loadSentenceModel }) => loadSentenceModel(folder));
    const model = await loading;
    const vectors = [];
    for (const text of texts) {
      // Lets a person's message in between the texts of a long batch.
      if (vectors.length > 0) await setImmediate();
      vectors.push(await model.embed(text));
    }
    return { id, digest: model.digest, vectors };
  } catch (error) {
    return { id, error: `the model in ${folder} can't be run: ${error instanceof Error ? error.message : error}` };
  }
}

process.on("message", async (request: EmbedRequest) => process.send?.(await answer(request)));
process.on("disconnect", () => process.exit());
// Terminals and service managers signal the whole group, while the server still has turns to finish.
process.on("SIGINT", () => {});
process.on("SIGTERM", () => {});
