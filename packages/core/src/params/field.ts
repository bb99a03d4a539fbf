import type { RE2JS } from "re2js";
import type { Json } from "../base/json.ts";
import { GRAMMAR } from "../language/grammar.ts";
import type { Topic } from "../language/reading-rules.ts";
import { isFiller, TOPICS } from "../language/vocabulary.ts";
import { stem, words } from "../language/words.ts";
import type { Choice, Form } from "../model/form.ts";
import { isSensitive } from "../model/mask.ts";
import { takesCursor } from "../model/next-page.ts";
import { labelOf, spaced } from "../model/skill/label.ts";
import { type Parameter, parametersOf } from "../model/skill/parameters.ts";
import { compilePattern } from "../model/skill/pattern.ts";
import { isNullable, typesOf } from "../model/skill/plain-schema.ts";
import type { Schema } from "../model/skill/schema.ts";
import { fixedValue } from "./needed.ts";

export type Kind = "choice" | "number" | "boolean" | "date" | "time" | "date-time" | "shaped" | "text" | "object";

/** A parameter, as the readers see it. */
export interface Field extends Pick<Parameter, "name" | "key" | "label" | "required" | "isAside"> {
  /** Of one value: for a list, of an item. */
  schema: Schema;
  kind: Kind;
  list: boolean;
  isNullable: boolean;
  prefer: "past" | "future" | undefined;
  pattern: RE2JS | undefined;
  /** Its live choices, else those of its enum. */
  choices: Choice[];
  live: boolean;
  /** The stems of its name and title. */
  names: string[];
  /** The stems of its description. */
  hints: string[];
  topics: Topic[];
  isSensitive: boolean;
  /** The "in" of `check_in`, where it is what tells two dates apart. */
  particle?: string;
}

const KNOWN = new WeakMap<Schema, Field[]>();

/** The parameters that a person may give in words, in the schema's order. An object is followed by its own fields. */
export function fieldsOf({ input, options }: Form): readonly Field[] {
  const isLive = Object.keys(options).length > 0;
  const known = isLive ? undefined : KNOWN.get(input);
  if (known) return known;
  const fields = [...parametersOf(input).values()]
    .filter(
      ({ path, schema }) =>
        !schema["x-caller"] && !schema["x-file"] && (path.length === 1 || fixedValue(schema) === undefined),
    )
    .map(({ name, key, label, schema, required, isAside }) => ({
      ...fieldOf(key, schema, Object.hasOwn(options, name) ? options[name] : undefined),
      ...{ name, label, required, isAside: isAside || takesCursor(key) },
    }));
  pairByParticles(fields);
  for (const { start, end } of rangesOf(fields)) {
    start.prefer ??= end.prefer;
    end.prefer ??= start.prefer;
  }
  if (!isLive) KNOWN.set(input, fields);
  return fields;
}

/** One of them, without its live choices. */
export function fieldNamed(input: Schema, name: string): Field {
  const known = fieldsOf({ input, options: {} }).find((field) => field.name === name);
  return known ?? fieldOf(name, input.properties?.[name]?.["x-file"] ? { type: "object" } : {});
}

export function fieldOf(name: string, whole: Schema, options?: Choice[]): Field {
  const list = typesOf(whole).includes("array");
  const schema = list ? { "x-synonyms": whole["x-synonyms"] ?? {}, ...whole.items } : whole;
  const pattern = schema.pattern === undefined ? undefined : compilePattern(schema.pattern);
  const listed = schema.enum?.filter((value) => value !== null).map((value) => ({ value, label: String(value) }));
  const names = words(`${spaced(name)} ${whole.title ?? ""}`).map(stem);
  // What follows "such as" is a sample value, not a way to name the parameter.
  const [described = ""] = (whole.description ?? "").split(GRAMMAR.suchAs);
  const hints = words(described)
    .filter((word) => !isFiller(word))
    .map(stem);
  const kind = options ? "choice" : kindOf(schema, pattern);
  // `players`, `visitors`
  const countsPeople = kind === "number" && /s$/i.test(name) && GRAMMAR.agent.test(names.at(-1) ?? "");
  return {
    ...{ name, key: name, label: labelOf(name, whole), required: false, isAside: false },
    schema,
    kind,
    list,
    isNullable: isNullable(whole),
    prefer: whole["x-prefer"] ?? schema["x-prefer"],
    pattern,
    choices: options ?? listed ?? [],
    live: options !== undefined,
    names,
    hints,
    topics: [...topicsOf(name, names, hints), ...(countsPeople ? (["people"] as const) : [])],
    isSensitive: isSensitive(whole),
  };
}

function kindOf(schema: Schema, pattern: RE2JS | undefined): Kind {
  const types = typesOf(schema);
  const { format } = schema;
  if (types.includes("boolean")) return "boolean";
  if (schema.enum) return schema.enum.every((value) => typeof value === "number") ? "number" : "choice";
  if (types.includes("integer") || types.includes("number")) return "number";
  if (types.includes("object") || types.includes("array") || schema.properties) return "object";
  if (format === "date" || format === "time" || format === "date-time") return format;
  if (format === "email" || format === "uri" || format === "url" || format === "uuid") return "shaped";

  // A pattern is known by what it lets through.
  const allows = (...samples: string[]) => samples.some((sample) => pattern?.test(sample));
  if (!pattern || allows("words", "Words", "Some words")) return "text";
  if (allows("15:30", "15:30:00") && !allows("1530")) return "time";
  return allows("2027-03-31") && !allows("20270331", "2027-0331") ? "date" : "shaped";
}

/** What a parameter holds is said by the last word of its name: `message_id` is no message. */
const BY_LAST_WORD: readonly Topic[] = ["prose", "reason", "account", "heading", "kind"];
/** A description says what a parameter is in its first words, and then what it belongs to. */
const BY_DESCRIPTION: readonly Topic[] = ["place", "name", "kind"];

function topicsOf(name: string, names: string[], hints: string[]): Topic[] {
  const lastWords = [stem(words(spaced(name)).at(-1) ?? ""), ...names.slice(-1)];
  const topics = (Object.keys(TOPICS) as Topic[]).filter((topic) => {
    const described = hints.slice(0, topic === "place" ? 2 : Number(BY_DESCRIPTION.includes(topic)));
    return [...(BY_LAST_WORD.includes(topic) ? lastWords : names), ...described].some((word) =>
      TOPICS[topic].has(word),
    );
  });
  return topics.includes("reason") || topics.includes("account") ? [...topics, "prose"] : topics;
}

/** `check_in` and `check_out`, like `sign_up` and `sign_off`, are a start and an end. */
function pairByParticles(fields: Field[]): void {
  const temporal = fields.filter(({ kind }) => kind === "date" || kind === "time" || kind === "date-time");
  const particles = temporal.map(({ key }) => GRAMMAR.particle.exec(spaced(key))?.groups ?? {});
  if (!particles.some(({ opens }) => opens) || !particles.some(({ closes }) => closes)) return;
  for (const [index, field] of temporal.entries()) {
    const { opens, closes = opens } = particles[index] ?? {};
    if (closes)
      Object.assign(field, { particle: closes.toLowerCase(), topics: [...field.topics, opens ? "start" : "end"] });
  }
}

export function choiceOf(field: Field, value: Json): Choice {
  return field.choices.find((choice) => choice.value === value) ?? { value, label: String(value) };
}

export function isAbout(field: Field, topic: Topic): boolean {
  return field.topics.includes(topic);
}

/** Whether it holds what the thing itself is called. */
export function isTitle(field: Field): boolean {
  return !field.isAside && (isAbout(field, "heading") || isAbout(field, "name")) && !isAbout(field, "code");
}

/** Two dates or times that bound a range. */
export interface Range {
  start: Field;
  end: Field;
  /** A period may last one day. A trip's return is never assumed. */
  isPeriod: boolean;
}

/** Pairs each start with the next end of its kind, by their names. */
export function rangesOf(fields: readonly Field[]): Range[] {
  return (["date", "date-time", "time"] as const).flatMap((kind) => {
    const alike = fields.filter((field) => field.kind === kind && !field.list);
    const starts = alike.filter((field) => isAbout(field, "start") && !isAbout(field, "end"));
    const ends = alike.filter((field) => isAbout(field, "end"));
    return starts.flatMap((start, index) => {
      const end = ends[index];
      return end ? { start, end, isPeriod: isAbout(start, "period") } : [];
    });
  });
}
