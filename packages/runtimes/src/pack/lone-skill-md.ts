import { basename, dirname } from "node:path";
import { asSkillName, parseSkillMd, SkillwayError, type SourceText } from "@skillway/core";

const LONGEST_DESCRIPTION = 400;

/** The skill.yaml that a SKILL.md stands for when it has none: a prompt skill that takes the request in words. */
export function manifestOfSkillMd({ file, text }: SourceText, renamed?: string): SourceText {
  const refuse = (cause: string) => new SkillwayError("INVALID_MANIFEST", `${file}:1: ${cause}`);
  const { name: written, description, version, instructions } = parseSkillMd(text);
  if (!description && /^---\s+(name|description):/.test(instructions))
    throw refuse("its front matter must end with a line of ---");
  if (!instructions) throw refuse("instructions: are required, below the front matter");
  const name = renamed ?? (asSkillName(written) || asSkillName(basename(dirname(file))));
  if (!name) throw refuse("it or its folder needs a name with Latin letters or digits");

  const request = {
    type: "string",
    description: "What the person asks for, with all the material that they gave, in their own words.",
    "x-ask": "What shall I work on?",
  };
  const manifest = {
    name,
    ...(!renamed && written && written !== name && { title: written.trim() }),
    ...(!description.trim() && { description: firstParagraphOf(instructions) }),
    version: versionOf(version),
    input: { type: "object", required: ["request"], properties: { request } },
    effect: "read",
    execution: { runtime: "prompt" },
  };
  return { file, text: JSON.stringify(manifest) };
}

/** The format leaves it free, and its own examples write "1.0". */
function versionOf(written: string): string {
  const [, numbers = "0", tag = ""] =
    /^v?(\d{1,15}(?:\.\d{1,15}){0,2})((?<=\..+\..+)-[\dA-Za-z.-]+)?$/.exec(written.trim()) ?? [];
  return `${numbers}.0.0`.split(".", 3).map(Number).join(".") + tag;
}

/** Or else its heading. */
function firstParagraphOf(markdown: string): string {
  const prose = markdown.replace(/^#+ .*$/gm, "").trim() || markdown.replace(/^#+ /gm, "");
  const [paragraph = ""] = prose.split(/\n\s*\n/, 1);
  return paragraph.replace(/\s+/g, " ").slice(0, LONGEST_DESCRIPTION);
}
