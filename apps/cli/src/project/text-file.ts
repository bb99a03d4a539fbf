import { readFileSync } from "node:fs";
import { messageOf, SkillwayError } from "@skillway/core";

/** A UTF-8 file's text, without its byte order mark. */
export function readText(path: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    const cause = error instanceof TypeError ? "it isn't UTF-8 text. Save it as UTF-8." : messageOf(error);
    throw new SkillwayError("MALFORMED", `${path} can't be read: ${cause}`, { cause: error });
  }
}
