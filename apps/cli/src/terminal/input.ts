import split from "split2";

/** The lines of standard input. `readline` would also break at U+2028, which JSON and messages may hold. */
export function inputLines() {
  return process.stdin.pipe(split((line: string) => line.replace(/^\uFEFF/, "")));
}
