import { capitalised, isJsonObject, type JsonObject, labelOf } from "@skillway/core";
import pluralize from "pluralize";
import { firstParagraph } from "../names.ts";
import type { Operation } from "./document.ts";

/** The verbs that people use for each plain deed, the commonest first, and the others that API authors use for it. */
const DEEDS = {
  list: { common: ["list", "show"], rare: ["get", "find", "fetch", "retrieve", "return", "read", "view", "index"] },
  show: { common: ["show", "get"], rare: ["find", "fetch", "retrieve", "return", "read", "view", "describe"] },
  create: { common: ["create", "add"], rare: ["post", "insert", "new"] },
  update: { common: ["update", "edit", "change"], rare: ["modify", "patch", "put"] },
  delete: { common: ["delete", "remove"], rare: ["destroy"] },
};
const VERBS = new Set(Object.values(DEEDS).flatMap(({ common, rare }) => [...common, ...rare]));
/** What generators add to an operation's id. */
const NOISE = /\b(?:using (?:get|post|put|patch|delete)(?: ?\d+)?|controller|api|v\d+)\b/g;
const FILTER = /\b(?:status|state|type|kind|category|genre|priority|severity|urgency)(?:e?s)?$/;
const MOST = { filters: 5, clearings: 2, description: 240 };

interface Named {
  /** Its `operationId`, if it has one. */
  id: string | undefined;
  method: string;
  path: string;
}

/** What people and the router read: the operation's own words, and the everyday ways to ask for the same. */
export function wordsOf(
  { id, method, path }: Named,
  { summary, description }: Operation,
  input: JsonObject,
): JsonObject {
  const { noun, isOne } = subjectOf(path);
  const deed = deedOf(method, isOne);
  const { common, rare } = DEEDS[deed];
  const isUpload = parametersIn(input).some(([, schema]) => schema["x-file"]);
  const derived = `${isUpload ? "upload" : common[0]} ${deed === "list" ? noun : withArticle(pluralize.singular(noun))}`;
  const spelt = wordsIn(id ?? "")
    .replace(NOISE, " ")
    .replace(/ +/g, " ")
    .trim();
  // An id such as `PostCustomers` says no more than the method and the path.
  const named = spelt === wordsIn(`${method} ${path}`).replace(NOISE, "").replace(/ +/g, " ") ? "" : asOrder(spelt);
  const told = asOrder(sentenceOf(summary));
  // One word is no title, though Chinese writes several without a space.
  const phrases = [told, named, (told || named) && `${told || named} ${noun}`];
  const own = phrases.find((each) => /[^!-~]/.test(each) && each.length <= 80) ?? derived;

  // "Cancel an order" is a POST too, so the method's verbs serve only where the operation's own is one of them.
  const [verb = "", ...object] = own.toLowerCase().split(" ");
  const isPlain = [...common, ...rare].includes(verb);
  const isAboutNoun = isPlain && own.toLowerCase().includes(pluralize.singular(noun).replace(/y$/, ""));
  // Only the `/tasks` of an API, and not its `/projects/{id}/tasks`, is meant by "list tasks".
  const isOutermost = !/\}.*\/./.test(path);
  const examples = [
    own.toLowerCase(),
    named.includes(" ") ? named : [],
    isPlain ? common.map((each) => [each, ...object].join(" ")) : [],
    isAboutNoun && isOutermost ? barePhrases(deed, noun) : [],
    isAboutNoun && deed === "list" ? filtersOf(input).map((value) => `show ${value} ${pluralize(noun)}`) : [],
    isAboutNoun && isOne ? `${common[0]} ${pluralize.singular(noun)} 42` : [],
    isAboutNoun && deed === "update"
      ? nullablesOf(input).map((field) => `clear the ${field} of ${pluralize.singular(noun)} 42`)
      : [],
  ];
  const capital = capitalised(own);
  return {
    title: capital,
    description: describe(capital, description ?? summary),
    examples: [...new Set(examples.flat())],
  };
}

function barePhrases(deed: keyof typeof DEEDS, noun: string): string[] {
  const [one, many] = [pluralize.singular(noun), pluralize(noun)];
  if (deed === "list") return [`list ${many}`, `list my ${many}`, `show all ${many}`];
  return deed === "create" ? [`create ${withArticle(one)}`, `new ${one}`] : [];
}

/** The last thing that a path names, and whether it picks one of them: `/pets/{id}`, `/pet/findByStatus`. */
function subjectOf(path: string): { noun: string; isOne: boolean } {
  const segments = path.split("/").filter(Boolean);
  const nouns = segments
    .filter((segment) => !segment.includes("{"))
    .map((segment) =>
      wordsIn(segment.replace(/\.\w+$/, ""))
        .replace(NOISE, "")
        .trim(),
    )
    .filter((words) => words !== "" && !VERBS.has(words.split(" ")[0] ?? ""));
  return { noun: nouns.at(-1) ?? "item", isOne: segments.at(-1)?.includes("{") ?? false };
}

function deedOf(method: string, isOne: boolean): keyof typeof DEEDS {
  if (method === "GET" || method === "HEAD") return isOne ? "show" : "list";
  if (method === "DELETE") return "delete";
  return method === "POST" && !isOne ? "create" : "update";
}

/** "Finds pets" becomes "find pets". */
function asOrder(text: string): string {
  const [first = "", ...rest] = text.split(" ");
  const verb = pluralize.singular(first.toLowerCase());
  return VERBS.has(verb) ? [verb, ...rest].join(" ") : text;
}

function filtersOf(input: JsonObject): string[] {
  const values = parametersIn(input).flatMap(([name, schema]) => {
    const { enum: choices } = isJsonObject(schema.items) ? schema.items : schema;
    return FILTER.test(wordsIn(name)) && Array.isArray(choices) ? choices : [];
  });
  return values
    .filter((value) => /^[a-z]{3,}$/i.test(String(value)))
    .map((value) => String(value).toLowerCase())
    .slice(0, MOST.filters);
}

function nullablesOf(input: JsonObject): string[] {
  const fields = parametersIn(input).flatMap(([name, schema]) =>
    schema.properties ? parametersIn(schema) : [[name, schema] as const],
  );
  return fields
    .flatMap(([name, { type }]) => ([type].flat().includes("null") ? wordsIn(name) : []))
    .slice(0, MOST.clearings);
}

function parametersIn({ properties }: JsonObject): [string, JsonObject][] {
  return Object.entries(Object(properties));
}

/** It opens with what the skill does, since the router takes its first verb for that. */
function describe(title: string, text: string | undefined): string {
  const said = firstParagraph(text, MOST.description).replace(/[\p{L}\p{M}\p{N}]$/u, "$&.");
  const verbOf = (each: string) => pluralize.singular(each.toLowerCase().split(" ")[0] ?? "");
  return said && verbOf(said) === verbOf(title) ? said : `${title}. ${said}`.trim();
}

function sentenceOf(text: string | undefined): string {
  return firstParagraph(text).split(/\.(?: |$)/)[0] ?? "";
}

function withArticle(noun: string): string {
  return `${/^[aeio]/.test(noun) ? "an" : "a"} ${noun}`;
}

function wordsIn(identifier: string): string {
  return labelOf(identifier.replace(/[^\p{L}\p{N}]+/gu, " "), {});
}
