import { z } from "zod";
import { SkillwayError } from "../../base/errors.ts";
import { compileCondition, referencesOf } from "../../base/expression.ts";
import { isJsonObject, type Json, type JsonObject } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { checkTemplate } from "../../base/template.ts";
import { checkAt, type ErrorAt, readYaml, type YamlDocument } from "../../base/yaml-document.ts";
import { type Manifest, manifestSchema } from "../../model/skill/manifest.ts";
import { checkSchema } from "../../model/skill/validator.ts";
import { checkActions } from "./check-actions.ts";
import { checkExecution } from "./check-execution.ts";
import { checkFiles } from "./check-files.ts";
import { checkTranslations } from "./check-translations.ts";
import { misspellingsIn } from "./misspelt-keyword.ts";
import { CALLER, shapeAt } from "./shapes.ts";
import { asSkillName, parseSkillMd } from "./skill-md.ts";

export interface SourceText {
  /** How errors name the file. */
  file: string;
  text: string;
}

export interface ReadManifest {
  manifest: Manifest;
  /** As its author wrote it, with what SKILL.md supplies. */
  written: JsonObject;
  errorAt: ErrorAt;
}

/** Only its shape is checked, which is enough to recognise a published version, at half the cost. */
export interface SkimmedManifest extends Omit<ReadManifest, "errorAt"> {
  checked(): ReadManifest;
}

interface ManifestFiles {
  manifest?: SourceText | undefined;
  skillMd?: SourceText | undefined;
}

const mediaRange = z
  .string()
  .regex(/^([\w.+-]+|\*)\/([\w.+-]+|\*)$/, 'must be a media type, such as application/pdf or "image/*"');

export const parameterKeywords = z.looseObject({
  "x-ask": z.string().optional(),
  "x-prefer": z.enum(["past", "future"]).optional(),
  "x-synonyms": z.record(z.string(), z.array(z.string())).optional(),
  "x-options": z
    .strictObject({
      skill: z.string(),
      from: z.string().optional(),
      value: z.string().optional(),
      label: z.string().optional(),
    })
    .optional(),
  "x-file": z
    .union(
      [z.boolean(), z.strictObject({ accept: z.array(mediaRange).min(1, "must name a type").optional() })],
      'must be true, or { accept: [application/pdf, "image/*"] }',
    )
    .optional(),
  "x-message": z.boolean().optional(),
  "x-multiline": z.boolean().optional(),
  "x-caller": z
    .string()
    .regex(
      /^(id|name|email|roles|permissions|locale|timezone|claims\..+)$/,
      "must be id, name, email, roles, permissions, locale, timezone or claims.NAME",
    )
    .optional(),
  "x-sensitive": z.boolean().optional(),
});

const inputKeywords = z.looseObject({
  input: z.looseObject({
    type: z.literal("object", "must be object").optional(),
    properties: z.record(z.string(), parameterKeywords).optional(),
  }),
});

const listKeywords = z.looseObject({ input: z.array(parameterKeywords) });

/** Reads a skill's skill.yaml, its SKILL.md, or both. Throws an error that gives file, line and cause. */
export function readManifest(files: ManifestFiles): ReadManifest {
  return skimManifest(files).checked();
}

export function skimManifest(files: ManifestFiles): SkimmedManifest {
  if (!files.manifest) {
    const cause = "a SKILL.md alone is a prompt skill, which this release can't run. Add a skill.yaml beside it.";
    throw new SkillwayError("INVALID_MANIFEST", `${files.skillMd?.file}:1: ${cause}`);
  }
  return manifestIn(readYaml(textWithinLimit(files.manifest), files.manifest.file, "INVALID_MANIFEST"), files.skillMd);
}

/** Reads a bundle's manifest. JSON's quotes and escapes don't count as size, or a skill.yaml that loads could be refused. */
export function readWrittenManifest(written: JsonObject): ReadManifest {
  if (sizeOf(written) > LIMITS.manifestBytes) throw tooLarge("manifest");
  return manifestIn(readYaml(JSON.stringify(written), "manifest", "INVALID_MANIFEST")).checked();
}

/** About the least that a value takes as YAML. */
function sizeOf(value: Json): number {
  if (typeof value !== "object" || value === null) return Buffer.byteLength(String(value));
  const parts = Array.isArray(value) ? value : Object.entries(value).flat();
  return parts.reduce((sum: number, part) => sum + 1 + sizeOf(part), 0);
}

function manifestIn(document: YamlDocument, skillMd?: SourceText): SkimmedManifest {
  if (!isJsonObject(document.value)) throw document.errorAt([], "must be a mapping with a name and a version");

  const written = { ...(skillMd && readSkillMd(skillMd)), ...document.value };
  const manifest = document.check(manifestSchema, written);
  return {
    manifest,
    written,
    checked() {
      checkContents(manifest, document);
      checkTranslations(manifest, document);
      checkFiles(manifest, document);
      checkExecution(manifest, document);
      checkActions(manifest, document.errorAt);
      return { manifest, written, errorAt: document.errorAt };
    },
  };
}

function textWithinLimit({ file, text }: SourceText): string {
  if (Buffer.byteLength(text) > LIMITS.manifestBytes) throw tooLarge(file);
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

function tooLarge(file: string): SkillwayError {
  return new SkillwayError("TOO_LARGE", `${file}:1: is larger than ${LIMITS.manifestBytes / 1024} KB`);
}

function readSkillMd(source: SourceText): JsonObject {
  const { name: written, description, instructions } = parseSkillMd(textWithinLimit(source));
  const name = asSkillName(written);
  return { ...(name && { name }), ...(description && { description }), ...(instructions && { instructions }) };
}

/** What the manifest's shape can't tell: that its schemas and templates compile. */
function checkContents({ input, output, reply, errors, approval }: Manifest, document: YamlDocument): void {
  const compile = (path: string[], action: () => unknown) => checkAt(document.errorAt, path, action);
  // A list is checked as it was written, so that a fault gets its own line.
  if (isJsonObject(document.value) && Array.isArray(document.value.input)) document.check(listKeywords);
  document.check(inputKeywords, { input });
  refuseMisspeltKeywords(document);
  refuseBuriedKeywords(input, document);
  compile(["input"], () => checkSchema(input));
  const undeclared = input.required?.find((name) => !input.properties?.[name]);
  if (undeclared)
    throw document.errorAt(["input", "required"], `names "${undeclared}", which is not among the properties`);
  if (output) compile(["output"], () => checkSchema(output));
  if (approval?.when !== undefined) {
    const { when } = approval;
    const shapes = new Map(Object.entries({ params: input, caller: CALLER }));
    compile(["approval", "when"], () => referencesOf(compileCondition(when)).map((each) => shapeAt(shapes, each)));
  }
  if (reply) compile(["reply"], () => checkTemplate(reply));
  for (const [code, template] of Object.entries(errors)) compile(["errors", code], () => checkTemplate(template));
}

function refuseMisspeltKeywords({ value, errorAt }: YamlDocument): void {
  const written = isJsonObject(value) ? value : {};
  const known = Object.keys(parameterKeywords.shape);
  const [first] = ["input", "output"].flatMap((part) => misspellingsIn(written[part] ?? null, known, [part]));
  if (first) throw errorAt(first.path, first.cause);
}

/** Where these keywords aren't read, a person could give the value themselves, or it would go unmasked. */
function refuseBuriedKeywords({ properties = {}, ...rest }: Manifest["input"], { errorAt }: YamlDocument): void {
  const cause = "only counts on a parameter itself, directly under input.properties";
  for (const [name, schema] of Object.entries(properties)) {
    if (Object.values(schema).some((part) => uses("x-caller", part)))
      throw errorAt(["input", "properties", name], `x-caller ${cause}`);
  }
  for (const [key, part] of Object.entries(rest)) {
    const keyword = ["x-caller", "x-sensitive"].find((each) => uses(each, part));
    if (keyword) throw errorAt(["input", key], `${keyword} ${cause}`);
  }
}

function uses(keyword: string, node: unknown): boolean {
  if (typeof node !== "object" || node === null) return false;
  return Object.entries(node).some(([key, value]) =>
    typeof value === "object" ? uses(keyword, value) : key === keyword,
  );
}
