export const CONFIG = "config.json";
export const SAFETENSORS = "model.safetensors";
export const TOKENIZER = "tokenizer.json";
export const TOKENIZER_CONFIG = "tokenizer_config.json";

/** In order of preference: quantised weights are a quarter of the size and take half the time. */
export const WEIGHTS = ["onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx"];
