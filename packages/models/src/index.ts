export * from "./embeddings/open-embedder.ts";
export * from "./language-model.ts";
export * from "./reranking/local-reranker.ts";
