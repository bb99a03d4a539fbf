import protobuf from "protobufjs";

/** The part of ONNX's schema (onnx.proto) that is written here. */
const MODEL = protobuf
  .parse(`
    syntax = "proto2";
    message Model { optional int64 ir_version = 1; optional Graph graph = 7; repeated Opset opset_import = 8; }
    message Opset { optional int64 version = 2; }
    message Graph {
      repeated Node node = 1; optional string name = 2; repeated Tensor initializer = 5;
      repeated Value input = 11; repeated Value output = 12;
    }
    message Node {
      repeated string input = 1; repeated string output = 2; optional string op_type = 4;
      repeated Attribute attribute = 5;
    }
    message Attribute {
      optional string name = 1; optional float f = 2; optional int64 i = 3; repeated int64 ints = 8;
      optional int32 type = 20;
    }
    message Tensor {
      repeated int64 dims = 1; optional int32 data_type = 2; repeated float float_data = 4 [packed = true];
      repeated int64 int64_data = 7 [packed = true]; optional string name = 8; optional bytes raw_data = 9;
    }
    message Value { optional string name = 1; optional Type type = 2; }
    message Type { optional TensorType tensor_type = 1; }
    message TensorType { optional int32 elem_type = 1; }
  `)
  .root.lookupType("Model");

const ELEMENT = { float: 1, int64: 7 };
const ATTRIBUTE = { float: 1, int: 2, ints: 7 };

type Attributes = Record<string, number | number[]>;

/** Each method adds a value to the graph, and gives its name. */
export class OnnxGraph {
  readonly #inputs: object[] = [];
  readonly #constants: object[] = [];
  readonly #nodes: object[] = [];

  integerInput(name: string): string {
    this.#inputs.push(typed(name, ELEMENT.int64));
    return name;
  }

  floats(dims: number[], rawData: Uint8Array): string {
    return this.#constant({ dims, dataType: ELEMENT.float, rawData });
  }

  float(value: number): string {
    return this.#constant({ dataType: ELEMENT.float, floatData: [value] });
  }

  integers(...values: number[]): string {
    return this.#constant({ dims: [values.length], dataType: ELEMENT.int64, int64Data: values });
  }

  /** An attribute that is a whole number is written as an integer. */
  apply(opType: string, input: string[], attributes: Attributes = {}): string {
    const name = `${opType}_${this.#nodes.length}`;
    this.#nodes.push({ opType, input, output: [name], attribute: Object.entries(attributes).map(attributeOf) });
    return name;
  }

  /** The model's file. */
  encode(output: string): Uint8Array {
    const graph = {
      name: "model",
      input: this.#inputs,
      initializer: this.#constants,
      node: this.#nodes,
      output: [typed(output, ELEMENT.float)],
    };
    return MODEL.encode({ irVersion: 8, opsetImport: [{ version: 17 }], graph }).finish();
  }

  #constant(tensor: object): string {
    const name = `constant_${this.#constants.length}`;
    this.#constants.push({ name, ...tensor });
    return name;
  }
}

function typed(name: string, elemType: number) {
  return { name, type: { tensorType: { elemType } } };
}

function attributeOf([name, value]: [string, number | number[]]) {
  if (Array.isArray(value)) return { name, type: ATTRIBUTE.ints, ints: value };
  return Number.isInteger(value) ? { name, type: ATTRIBUTE.int, i: value } : { name, type: ATTRIBUTE.float, f: value };
}
