// Release 1.17.0 was published without its declarations, which only pass on those of onnxruntime-common.
declare module "onnxruntime-node" {
  export * as default from "onnxruntime-common";
}
