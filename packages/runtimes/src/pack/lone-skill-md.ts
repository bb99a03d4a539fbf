import { LIMITS, readYaml, type SourceText, skillName } from "@skillway/core";
import { z } from "zod";

const FRONT_MATTER = /^\uFEFF?(---[ \t]*\r?\n.*?\n)---[ \t]*\r?$/ms;
const VERSION_HINT = 'must be a quoted version, such as "1.0.0"';

const frontMatter = z.looseObject({
  name: skillName,
  description: z.string().trim().min(1, "must not be empty"),
  metadata: z
    .looseObject({
      version: z
        .union([z.string(), z.int().transform(String)], VERSION_HINT)
        .pipe(z.string().regex(/^\d+(\.\d+){0,2}$|^\d+\.\d+\.\d+-[\w.-]+$/, VERSION_HINT))
        .optional(),
    })
    .nullish(),
});

/** The skill.yaml that a SKILL.md stands for when it has none: a prompt skill that takes the request in words. */
export function manifestOfSkillMd({ file, text }: SourceText): SourceText {
  const [, yaml = ""] = FRONT_MATTER.exec(text.slice(0, LIMITS.manifestBytes)) ?? [];
  const { metadata } = readYaml(yaml, file, "INVALID_MANIFEST").check(frontMatter);
  const { version = "0" } = metadata ?? {};
  const request = {
    type: "string",
    description: "What the person asks for, with all the material that they gave, in their own words.",
    "x-ask": "What shall I work on?",
  };
  const manifest = {
    // The format's own examples write versions such as "1.0".
    version: version.includes("-") ? version : `${version}.0.0`.split(".", 3).join("."),
    input: { type: "object", required: ["request"], properties: { request } },
    effect: "read",
    execution: { runtime: "prompt" },
  };
  return { file, text: JSON.stringify(manifest) };
}
