import { type Document, isAlias, isScalar, parseDocument } from "yaml";
import { skillName } from "../../model/skill/manifest.ts";

/** What a SKILL.md says. Each part is empty if it says nothing of it. */
export interface SkillMd {
  name: string;
  description: string;
  /** `metadata.version` */
  version: string;
  instructions: string;
}

/** Blank lines or a licence's comment may come before it. */
const FRONT_MATTER = /^\s*(?:<!--(?:(?!-->).)*-->\s*)?---[ \t]*\n(.*?)(?<=\n)---[ \t]*(?:\n|$)(.*)$/s;
const ENTRY_START = /^(?=[\w-]+ ?:(?!\/\/))/m;
const LONGEST_NAME = 64;

/**
 * People write front matter as plain lines, and agents take it so. Where it isn't YAML, each entry is read by itself,
 * and one that still isn't is taken as it stands. A fault in an entry that Skillway doesn't use costs nothing.
 */
export function parseSkillMd(saved: string): SkillMd {
  const text = saved.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const [, frontMatter = "", body = text] = FRONT_MATTER.exec(text) ?? [];
  const whole = parse(frontMatter);
  const entries = frontMatter.split(ENTRY_START);
  const entryOf = (key: string) =>
    entries.findLast((entry) => entry.split(":", 1)[0]?.trim().toLowerCase() === key) ?? "";
  const yamlAt = (key: string, ...below: string[]) =>
    textAt(whole, [key, ...below]) ?? textAt(parse(entryOf(key).replace(/^[^:]*/, key)), [key, ...below]);
  return {
    name: yamlAt("name") ?? asItStands(entryOf("name").split("\n", 1).join()),
    description: yamlAt("description") ?? asItStands(entryOf("description")),
    version: yamlAt("metadata", "version") ?? "",
    instructions: body.trim(),
  };
}

/** `ui-toolkit-web` for `ui-toolkit/web` or "UI Toolkit: Web". Empty if the text has no Latin letter or digit. */
export function asSkillName(text: string): string {
  if (skillName.safeParse(text).success) return text;
  const words = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join("-").slice(0, LONGEST_NAME) ?? "";
}

/** Every value stays text, so the version 1.10 isn't 1.1. */
function parse(yaml: string): Document {
  return parseDocument(yaml, { schema: "failsafe", prettyErrors: false });
}

function textAt(document: Document, path: string[]): string | undefined {
  const found = document.errors.length === 0 && document.getIn(path, true);
  const node = isAlias(found) ? found.resolve(document) : found;
  return isScalar(node) ? String(node.value ?? "") : undefined;
}

function asItStands(entry: string): string {
  const value = entry
    .slice(entry.indexOf(":") + 1)
    .replace(/^#.*$/gm, "")
    .replace(/\s+/g, " ")
    .trim();
  return value.replace(/^[|>][+-]? /, "").replace(/^(["'])(.*)\1$/, "$2");
}
