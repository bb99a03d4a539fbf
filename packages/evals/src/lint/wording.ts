import type { Manifest, Schema } from "@skillway/core";
import pluralize from "pluralize";
import { type Finding, wordsOf } from "./finding.ts";

const FEWEST_EXAMPLES = 3;
const FEWEST_TELLING_WORDS = 2;
/** Every candidate's description goes into the LLM's prompt, which has a budget. */
const LONGEST_DESCRIPTION = 300;
const MOST_PARAMETERS = 12;

/** Words that could stand in any skill's description, in the singular. */
const EMPTY_WORDS = new Set(
  `a an the this that it its is are be can will and or of to for with in on from by about as all any some many other
  various general generic misc miscellaneous different several kind sort related useful thing stuff something anything
  everything etc do doe does handle help helper manage process perform run get work deal use used provide tool skill
  utility function task request operation action data datum info information user you your need needed todo tbd`.split(
    /\s+/,
  ),
);
/** Names of parameters that choose what a skill does, or that carry a whole request. */
const CATCH_ALL =
  /^(action|operation|op|command|cmd|method|function|sql|payload|data|input|args|arguments|params|request)$/i;

type Fault = [Finding["rule"], string];

/** What can be told from the manifests' words alone. */
export function lintWording(skills: readonly Manifest[]): Finding[] {
  const own = skills.flatMap((skill) =>
    [...descriptionFaults(skill), ...exampleFaults(skill), ...inputFaults(skill.input)].map(([rule, message]) => ({
      rule,
      skills: [skill.name],
      message,
    })),
  );
  return [...similarNames(skills), ...own];
}

function similarNames(skills: readonly Manifest[]): Finding[] {
  const first = new Map<string, string>();
  return skills.flatMap(({ name }): Finding[] => {
    const key = singularWords(name).join("");
    const twin = first.get(key) ?? name;
    first.set(key, twin);
    const message = `Its name differs from ${twin} only by a plural or a separator. Name each for what sets it apart.`;
    return twin === name ? [] : [{ rule: "similar-names", skills: [name, twin], message }];
  });
}

function* descriptionFaults({ name, description }: Manifest): Iterable<Fault> {
  const words = singularWords(description).filter((word) => !EMPTY_WORDS.has(word));
  const named = singularWords(name);
  if (new Set(words).size < FEWEST_TELLING_WORDS || words.every((word) => named.includes(word))) {
    yield ["vague-description", `"${description}" says too little. Say what the skill does, and to what.`];
  }
  if (description.length > LONGEST_DESCRIPTION) {
    const advice = `Keep it within ${LONGEST_DESCRIPTION}, and move rules to "instructions".`;
    yield ["long-description", `The description has ${description.length} characters. ${advice}`];
  }
}

function* exampleFaults({ examples, hidden, execution }: Manifest): Iterable<Fault> {
  const { size } = new Set(examples.map((example) => wordsOf(example).join(" ")));
  if (hidden || execution.runtime === "knowledge" || size >= FEWEST_EXAMPLES) return;
  const count = pluralize("different example", size, true);
  yield ["few-examples", `It has ${count}. Give at least ${FEWEST_EXAMPLES}, as people would type them.`];
}

function* inputFaults(input: Schema, path = ""): Iterable<Fault> {
  // Nobody types a value that comes from their identity.
  const parameters = Object.entries(input.properties ?? {}).filter(([, schema]) => !schema["x-caller"]);
  const catchAll = (cause: string): Fault => [
    "catch-all-input",
    `${cause} Give each job a skill, with named parameters.`,
  ];
  if (!path && parameters.length > MOST_PARAMETERS) yield catchAll(`The input has ${parameters.length} parameters.`);
  if (!path && parameters.length === 0 && input.additionalProperties) yield catchAll("The input takes any keys.");

  for (const [name, schema] of parameters) {
    const label = path + name;
    const item = schema.items ?? schema;
    if (!schema.description?.trim()) yield ["undescribed-parameter", `${label} has no description.`];
    if (isShapeless(item)) yield catchAll(`${label} takes anything.`);
    else if (!path && CATCH_ALL.test(name) && isOpenEnded(schema))
      yield catchAll(`${label} lets one skill do many jobs.`);
    yield* inputFaults(item, `${label}.`);
  }
}

function isShapeless(schema: Schema): boolean {
  const shapes = ["properties", "enum", "const", "oneOf", "anyOf", "allOf", "$ref", "x-options", "x-file"];
  return (schema.type ?? "object") === "object" && !shapes.some((keyword) => keyword in schema);
}

/** Free text, or a choice among more than a pair such as approve and reject. */
function isOpenEnded({ type, format, pattern, enum: choices }: Schema): boolean {
  return choices ? choices.length > 2 : type === "string" && !format && !pattern;
}

function singularWords(text: string): string[] {
  return wordsOf(text).map((word) => pluralize.singular(word));
}
