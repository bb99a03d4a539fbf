import {
  checkValue,
  digest,
  hasProtoKey,
  LIMITS,
  manifestSchema,
  messageOf,
  nestsDeeperThan,
  parseExactJson,
  type Skill,
  SkillwayError,
} from "@skillway/core";
import { z } from "zod";
import { readText } from "./text-file.ts";

const entry = z.object({
  name: z.string().min(1, "must not be empty"),
  description: z.string(),
  examples: z.array(z.string()).nullish(),
  input: z.json().optional(),
});

export function parseJsonLine(line: string): unknown {
  let value: unknown;
  try {
    value = parseExactJson(line);
  } catch (error) {
    throw new SkillwayError("MALFORMED", `Not JSON: ${messageOf(error)}`);
  }
  if (nestsDeeperThan(value, LIMITS.jsonDepth)) {
    throw new SkillwayError("MALFORMED", `Nests more than ${LIMITS.jsonDepth} deep.`);
  }
  if (hasProtoKey(value)) throw new SkillwayError("MALFORMED", "__proto__ can't be a key.");
  return value;
}

/** Reads `{name, description, examples, input?}` lines as skills that can be routed to but never run. */
export function readCatalogueFile(file: string): Skill[] {
  const skills = new Map<string, Skill>();
  for (const [index, line] of readText(file).split("\n").entries()) {
    if (line.trim() === "") continue;
    try {
      const skill = skillOf(checkValue(entry, parseJsonLine(line), "MALFORMED"));
      if (skills.has(skill.name)) throw new Error(`"${skill.name}" is listed twice.`);
      if (skills.size === LIMITS.skills) throw new Error(`There may be at most ${LIMITS.skills} skills.`);
      skills.set(skill.name, skill);
    } catch (error) {
      throw new SkillwayError("MALFORMED", `${file}:${index + 1}: ${messageOf(error)}`, { cause: error });
    }
  }
  return [...skills.values()];
}

/** Catalogues from elsewhere follow no rule for names, so a name is kept as it is. */
function skillOf(listed: z.output<typeof entry>): Skill {
  const { name, description, examples, input } = listed;
  const written = {
    ...{ name: "listed", version: "0.0.0", effect: "read", execution: { runtime: "node", entry: "run.js" } },
    ...{ description: description.trim() || name, examples: examples ?? [], input: input ?? undefined },
  };
  return { ...checkValue(manifestSchema, written, "MALFORMED"), name, title: name, hash: digest(listed) };
}
