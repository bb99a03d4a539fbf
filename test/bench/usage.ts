// What processes use, with all of their descendants, read from Linux's /proc.
import { readFile } from "node:fs/promises";
import pidtree from "pidtree";

const MS_PER_TICK = 10;

/** In ms: user and system time, that of children which have ended included. */
export function cpuOf(pids: number[]): Promise<number> {
  return sum(pids, "stat", (text) => {
    const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
    return fields.slice(11, 15).reduce((total, ticks) => total + Number(ticks) * MS_PER_TICK, 0);
  });
}

/** In MB of proportional set size, which counts a page that processes share once among them. */
export function memoryOf(pids: number[]): Promise<number> {
  return sum(pids, "smaps_rollup", (text) => Number(text.match(/^Pss:\s+(\d+)/m)?.[1] ?? 0) / 1024);
}

async function sum(roots: number[], file: string, read: (text: string) => number): Promise<number> {
  const trees = await Promise.all(roots.map((pid) => pidtree(pid, { root: true })));
  const amounts = trees.flat().map((pid) => readFile(`/proc/${pid}/${file}`, "utf8").then(read, () => 0));
  return (await Promise.all(amounts)).reduce((total, amount) => total + amount, 0);
}
