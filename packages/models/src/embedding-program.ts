/** embedding-process.ts, as built. The path is right both from this folder and from the bundled command. */
export const EMBEDDING_PROGRAM = new URL("../dist/embedding-process.js", import.meta.url);
