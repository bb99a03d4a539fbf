import { OnnxGraph } from "./onnx-graph.ts";

/** From a model's config.json. */
export interface BertConfig {
  hidden_size: number;
  num_attention_heads: number;
  num_hidden_layers: number;
  layer_norm_eps: number;
}

type TensorIndex = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

/** Makes the ONNX file of a BERT classifier. It reads one sequence at a time, so it has no batch and no mask. */
export function bertGraph(config: BertConfig, safetensors: Buffer): Uint8Array {
  const { hidden_size: width, num_attention_heads: heads, layer_norm_eps: epsilon } = config;
  const graph = new OnnxGraph();
  const tensorOf = tensorsIn(safetensors);
  const weight = (name: string) => graph.floats(...tensorOf(name));
  const weightAndBias = (name: string) => [weight(`${name}.weight`), weight(`${name}.bias`)];

  const add = (a: string, b: string) => graph.apply("Add", [a, b]);
  const multiply = (a: string, b: string) => graph.apply("Mul", [a, b]);
  const dense = (name: string, x: string) => graph.apply("Gemm", [x, ...weightAndBias(name)], { transB: 1 });
  const norm = (name: string, x: string) =>
    graph.apply("LayerNormalization", [x, ...weightAndBias(`${name}.LayerNorm`)], { epsilon });
  const embed = (kind: string, input: string) =>
    graph.apply("Gather", [weight(`bert.embeddings.${kind}_embeddings.weight`), graph.integerInput(input)]);

  function gelu(x: string): string {
    const erf = graph.apply("Erf", [graph.apply("Div", [x, graph.float(Math.SQRT2)])]);
    return multiply(multiply(x, add(erf, graph.float(1))), graph.float(0.5));
  }

  function attend(name: string, x: string): string {
    const byHead = (part: string, perm: number[]) => {
      const split = graph.apply("Reshape", [dense(`${name}.${part}`, x), graph.integers(-1, heads, width / heads)]);
      return graph.apply("Transpose", [split], { perm });
    };
    const products = graph.apply("MatMul", [byHead("query", [1, 0, 2]), byHead("key", [1, 2, 0])]);
    const shares = graph.apply("Softmax", [multiply(products, graph.float(Math.sqrt(heads / width)))]);
    const mixed = graph.apply("MatMul", [shares, byHead("value", [1, 0, 2])]);
    return graph.apply("Reshape", [graph.apply("Transpose", [mixed], { perm: [1, 0, 2] }), graph.integers(-1, width)]);
  }

  const tokens = add(embed("word", "input_ids"), embed("token_type", "token_type_ids"));
  let x = norm("bert.embeddings", add(tokens, embed("position", "position_ids")));
  for (let i = 0; i < config.num_hidden_layers; i++) {
    const layer = `bert.encoder.layer.${i}`;
    const output = (name: string, y: string) => norm(name, add(x, dense(`${name}.dense`, y)));
    x = output(`${layer}.attention.output`, attend(`${layer}.attention.self`, x));
    x = output(`${layer}.output`, gelu(dense(`${layer}.intermediate.dense`, x)));
  }
  const firstToken = graph.apply("Gather", [x, graph.integers(0)]);
  return graph.encode(dense("classifier", graph.apply("Tanh", [dense("bert.pooler.dense", firstToken)])));
}

/** A safetensors file is the length of its index in eight bytes, the index in JSON, and the tensors' bytes. */
function tensorsIn(file: Buffer): (name: string) => [shape: number[], bytes: Uint8Array] {
  const start = 8 + Number(file.readBigUInt64LE());
  const index: TensorIndex = JSON.parse(file.toString("utf8", 8, start));
  return (name) => {
    const tensor = index[name];
    if (tensor?.dtype !== "F32") throw new Error(`it has no float32 tensor ${name}`);
    return [tensor.shape, file.subarray(start).subarray(...tensor.data_offsets)];
  };
}
