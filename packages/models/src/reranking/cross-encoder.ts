import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import ort from "onnxruntime-node";
import { CONFIG, SAFETENSORS, TOKENIZER, TOKENIZER_CONFIG } from "../embeddings/model-files.ts";
import { bertGraph } from "./bert-graph.ts";

const GRAPH = "model.onnx";
/** Together within the model's 512 positions. */
const MAX_TOKENS = { question: 64, passage: 320 };

/** Reads a question and a passage together, and gives more the better the passage answers. */
export type CrossEncoder = (question: string, passage: string) => Promise<number>;

/** The first load, which is part of the download, puts an ONNX file in place of the maker's weights. */
export async function loadCrossEncoder(folder: string): Promise<CrossEncoder> {
  const readJson = (file: string) => JSON.parse(readFileSync(join(folder, file), "utf8"));
  const [graph, weights] = [join(folder, GRAPH), join(folder, SAFETENSORS)];
  if (!existsSync(graph)) {
    writeFileSync(graph, bertGraph(readJson(CONFIG), readFileSync(weights)));
    rmSync(weights);
  }
  const tokenizer = new Tokenizer(readJson(TOKENIZER), readJson(TOKENIZER_CONFIG));
  const session = await ort.InferenceSession.create(graph, { intraOpNumThreads: 1 });

  /** With the start and end markers. */
  function idsOf(text: string, most: number): number[] {
    const { ids } = tokenizer.encode(text.slice(0, 16 * most));
    return ids.toSpliced(most - 1, ids.length - most);
  }

  return async (question, passage) => {
    const first = idsOf(question, MAX_TOKENS.question);
    const ids = [...first, ...idsOf(passage, MAX_TOKENS.passage).slice(1)];
    const outputs = await session.run({
      input_ids: tensorOf(ids),
      token_type_ids: tensorOf(ids.map((_, place) => (place < first.length ? 0 : 1))),
      position_ids: tensorOf([...ids.keys()]),
    });
    return Number(Object.values(outputs)[0]?.data[0]);
  };
}

function tensorOf(values: number[]) {
  return new ort.Tensor("int64", BigInt64Array.from(values, BigInt), [values.length]);
}
