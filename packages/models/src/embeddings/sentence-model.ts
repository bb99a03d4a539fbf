import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
// Pinned at 1.17.0, the last release with no install script. docs/benchmarks.md compares it with the others.
import ort from "onnxruntime-node";
import { TOKENIZER, TOKENIZER_CONFIG, WEIGHTS } from "./model-files.ts";
import { unitLength } from "./unit-length.ts";

/** Attention costs the square of the length, and sentence models are trained on no more than this. */
const MAX_TOKENS = 256;
const MAX_CHARACTERS = 16 * MAX_TOKENS;

export interface SentenceModel {
  digest: string;
  /** Never a batch: quantised layers scale by their whole input, so neighbours would change a text's vector. */
  embed(text: string): Promise<Float32Array>;
}

export async function loadSentenceModel(folder: string): Promise<SentenceModel> {
  const hash = createHash("sha256").update(`mean of ${MAX_TOKENS} tokens`);

  function read(...choices: string[]): Buffer {
    const path = choices.map((file) => join(folder, file)).find((each) => existsSync(each));
    if (!path) throw new Error(`it has no ${choices[0]}`);
    const bytes = readFileSync(path);
    hash.update(bytes);
    return bytes;
  }
  const readJson = (file: string) => JSON.parse(new TextDecoder().decode(read(file)));

  const tokenizer = new Tokenizer(readJson(TOKENIZER), readJson(TOKENIZER_CONFIG));
  // More threads would spin between the short runs, on cores that the server needs.
  const session = await ort.InferenceSession.create(read(...WEIGHTS), { intraOpNumThreads: 1 });

  return {
    digest: hash.digest("hex"),
    async embed(text) {
      const { ids } = tokenizer.encode(text.slice(0, MAX_CHARACTERS));
      // The last token is the end marker, which stays.
      if (ids.length > MAX_TOKENS) ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
      const [tokenVectors] = Object.values(await session.run(inputsOf(ids, session.inputNames)));
      if (!(tokenVectors?.data instanceof Float32Array)) throw new Error("it gives no float32 vectors");
      return meanDirection(tokenVectors.data, tokenVectors.dims.at(-1) ?? 0);
    },
  };
}

function inputsOf(ids: number[], wanted: readonly string[]) {
  const inputs = { input_ids: ids, attention_mask: ids.map(() => 1), token_type_ids: ids.map(() => 0) };
  return Object.fromEntries(
    Object.entries(inputs)
      .filter(([name]) => wanted.includes(name))
      .map(([name, values]) => [name, new ort.Tensor("int64", BigInt64Array.from(values, BigInt), [1, ids.length])]),
  );
}

function meanDirection(rows: Float32Array, width: number): Float32Array {
  const sum = new Float32Array(width);
  for (let i = 0; i < rows.length; i++) sum[i % width] = (sum[i % width] ?? 0) + (rows[i] ?? 0);
  return unitLength(sum);
}
