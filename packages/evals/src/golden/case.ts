import {
  type JsonObject,
  LIMITS,
  localeName,
  type Manifest,
  platformName,
  readYaml,
  skillName,
  timezoneName,
} from "@skillway/core";
import { z } from "zod";

export const GOLDEN_FILE = "evals.yaml";

/** A Wednesday. */
const DEFAULT_NOW = "2027-03-10T09:00:00Z";

/** YAML reads `007` as 7, so a number is refused rather than turned back into other text. */
const text = z
  .string({ error: ({ input }) => (input === undefined ? undefined : "must be text: put it in quotes") })
  .refine((value) => value.trim() !== "", "must not be empty");
const oneOrMore = <T extends z.ZodType>(item: T) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));

/** A name alone is an empty file of that name's type. */
const attachment = z.union(
  [
    text,
    z.strictObject({ name: text, type: text.optional(), text: z.string().optional(), base64: z.base64().optional() }),
  ],
  "must be a file's name, or { name, text }",
);

const turnFields = z.strictObject({
  user: text.max(LIMITS.messageCharacters),
  files: oneOrMore(attachment).optional(),
  calls: oneOrMore(skillName).optional(),
  asks: z.union([z.literal(true), oneOrMore(text)], "must be a list of parameters, or true").optional(),
  declines: z.literal(true, "must be true, or be left out").optional(),
  skill: skillName.optional(),
  params: z.record(z.string(), z.json(), "must give values by parameter, such as { city: Oslo }").optional(),
  confirms: z.boolean().optional(),
  stub: z.json().optional(),
  error: text.optional(),
  replyHas: oneOrMore(text).optional(),
});

const turnSchema = turnFields.superRefine((turn, context) => {
  const refuse = (key: string, message: string) => context.addIssue({ code: "custom", path: [key], message });
  const [first, second] = (["calls", "asks", "declines"] as const).filter((key) => turn[key] !== undefined);
  if (second) refuse(second, `can't go with "${first}": a turn ends in one way`);
  for (const key of ["confirms", "error"] as const) {
    if (turn[key] !== undefined && !turn.calls?.length) refuse(key, 'needs "calls"');
  }
  if (turn.params && !turn.calls?.length && !turn.asks) refuse("params", 'needs "calls" or "asks"');
  if (turn.skill && !turn.asks) refuse("skill", 'goes with "asks". To expect a call, write "calls"');
  if (Array.isArray(turn.asks) && turn.asks.length === 0) refuse("asks", "must name a parameter, or be true");
});

const callerSchema = z.strictObject({
  id: z.string().optional(),
  standing: z.enum(["anonymous", "signed-in", "member"]).default("member"),
  name: z.string().optional(),
  email: z.string().optional(),
  roles: z.array(z.string()).optional(),
  permissions: z.array(z.string()).optional(),
  claims: z.record(z.string(), z.json()).optional(),
  locale: localeName.optional(),
  timezone: timezoneName.optional(),
});

const caseFields = {
  name: text.optional(),
  tags: oneOrMore(text).default([]),
  now: z.iso
    .datetime({ offset: true, error: `must be a time with its zone, such as ${DEFAULT_NOW}` })
    .prefault(DEFAULT_NOW),
  caller: callerSchema.prefault({}),
  platform: platformName.optional(),
  stubs: z.record(skillName, z.json()).default({}),
};

const dialogueSchema = z
  .strictObject({ ...caseFields, turns: z.array(turnSchema) })
  .refine(
    ({ turns }) => turns.some(({ calls, asks, declines, replyHas }) => calls || asks || declines || replyHas?.length),
    'expects nothing: give a turn "calls", "asks", "declines" or "replyHas"',
  );

/** An evals.yaml as it may be written, for editors. */
export const goldenFileSchema = z.array(z.union([dialogueSchema, turnFields.extend(caseFields)]));

export type GoldenTurn = z.output<typeof turnSchema>;

export interface GoldenCase extends z.output<typeof dialogueSchema> {
  /** What a baseline knows it by. It outlasts a new version, and a move within the file. */
  id: string;
  file: string;
  /** The version that it lies beside. */
  owner: Pick<Manifest, "name" | "version" | "platforms">;
}

/** Throws with a `file:line: cause` for each fault. `label` starts every id. */
export function readGoldenCases(
  source: string,
  file: string,
  owner: GoldenCase["owner"],
  label = owner.name,
): GoldenCase[] {
  const document = readYaml(source, file, "MALFORMED");
  // An empty file reads as an empty map.
  if (JSON.stringify(document.value) === "{}") return [];
  const entry = z.custom<JsonObject>((value) => value?.constructor === Object, 'must have "turns", or "user"');
  const entries = document.check(z.array(entry, 'must be a list of cases, each starting with "- "'));

  const seen = new Map<string, number>();
  return document.check(z.array(dialogueSchema), entries.map(asDialogue)).map((each) => {
    const title = each.name ?? each.turns.map(({ user }) => user.trim()).join(" → ");
    const count = (seen.get(title) ?? 0) + 1;
    seen.set(title, count);
    return { ...each, id: `${label}: ${title}${count > 1 ? ` (${count})` : ""}`, file, owner };
  });
}

/** A single message is written without `turns`. */
function asDialogue(entry: JsonObject): JsonObject {
  if ("turns" in entry) return entry;
  const part = (ofCase: boolean) =>
    Object.fromEntries(Object.entries(entry).filter(([key]) => Object.hasOwn(caseFields, key) === ofCase));
  return { ...part(true), turns: [part(false)] };
}
