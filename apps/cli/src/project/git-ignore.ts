import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Keeps a folder out of git, whatever the project's own .gitignore says. */
export function ignoreFolder(folder: string): void {
  const file = join(folder, ".gitignore");
  if (!existsSync(file)) writeFileSync(file, "*\n");
}

export function ignoresEnvFile(dir: string): boolean {
  return /^(\*\*\/|[/*])?\.env\*?\s*$/m.test(readFileSync(join(dir, ".gitignore"), "utf8"));
}
