import { closestMatch } from "leven";
import { isAlias, isMap, isNode, isPair, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { z } from "zod";
import { type ErrorCode, messageOf, SkillwayError } from "./errors.ts";
import { nestsDeeperThan } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { isLongInteger } from "./parse-json.ts";
import { ruleBehind } from "./schema-rules.ts";

type Path = readonly PropertyKey[];

/** A YAML file whose faults are reported as `file:line: cause`. */
export interface YamlDocument {
  value: unknown;
  /** An error that points at the entry at `path`, or at the nearest one above it. */
  errorAt(path: Path, cause: string): SkillwayError;
  /** Checks `value`, by default the document's own, and reports every fault at once. */
  check<T>(schema: z.ZodType<T>, value?: unknown): T;
}

export type ErrorAt = YamlDocument["errorAt"];

/** Runs a check that knows nothing of the file, and points what it throws at the entry at `path`. */
export function checkAt(errorAt: ErrorAt, path: Path, check: () => unknown): void {
  try {
    check();
  } catch (error) {
    throw errorAt(path, messageOf(error));
  }
}

/** A long integer is kept exact, as text, but where JSON Schema needs a number. */
const NUMERIC_KEYWORDS =
  /^(?:(?:exclusiveM|m)(?:inimum|aximum)|m(?:in|ax)(?:Length|Items|Properties)|multipleOf|enum|const)$/;
const TOO_DEEP = `nests more than ${LIMITS.jsonDepth} deep`;

export function readYaml(saved: string, file: string, code: ErrorCode): YamlDocument {
  const text = saved.replace(/\r\n?/g, "\n");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const at = (offset: number, cause: string) => `${file}:${lineCounter.linePos(offset).line}: ${cause}`;
  const fail = (offset: number, cause: string) => new SkillwayError(code, at(offset, cause));
  const describe = (path: Path, cause: string) => at(offsetOf(document.contents, path), withPath(path, cause));

  const pasted = /^[ -]*(?:[\w-]+:)?\u00a0/m.exec(text);
  const [syntax] = document.errors;
  if (syntax && pasted) throw fail(pasted.index, "has a no-break space, as copied from a web page. Type a plain one.");
  if (syntax) throw fail(syntax.pos[0], syntax.code === "RESOURCE_EXHAUSTION" ? TOO_DEEP : syntax.message);
  visit(document, {
    Pair(_, { key }) {
      const name = isAlias(key) ? key.resolve(document) : key;
      if (isScalar(name) && name.value === "__proto__") throw fail(name.range?.[0] ?? 0, "__proto__ can't be a key");
    },
    Scalar(_, scalar, above) {
      const { key } = above.findLast(isPair) ?? {};
      const isRule = isScalar(key) && NUMERIC_KEYWORDS.test(String(key.value));
      if (isLongInteger(scalar.source) && !isRule) scalar.value = scalar.source;
    },
  });

  let value: unknown;
  try {
    value = document.toJS() ?? {};
  } catch (error) {
    throw fail(0, messageOf(error));
  }
  if (nestsDeeperThan(value, LIMITS.jsonDepth)) throw fail(0, TOO_DEEP);

  return {
    value,
    errorAt: (path, cause) => new SkillwayError(code, describe(path, cause)),
    check: (schema, subject = value) => checkValue(schema, subject, code, describe),
  };
}

/** Parses with a schema, or throws one error with a line for each fault. */
export function checkValue<T>(schema: z.ZodType<T>, value: unknown, code: ErrorCode, describe = withPath): T {
  const result = schema.safeParse(value, { error: wordIssue });
  if (result.success) return result.data;
  const lines = result.error.issues.flatMap((issue) => {
    if (issue.code === "unrecognized_keys")
      return issue.keys.map((key, index) => describe([...issue.path, key], issue.message.split("\n")[index] ?? ""));
    const cause = issue.code === "invalid_key" ? issue.issues[0] : undefined;
    return describe(issue.path, (cause ?? issue).message);
  });
  throw new SkillwayError(code, lines.join("\n"));
}

/** For unknown keys, a line each. Only here does zod tell which schema they were unknown to. */
function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== "unrecognized_keys") return issue.input === undefined ? "is required" : ruleBehind(issue);
  const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
  return issue.keys.map((key) => `unknown key${didYouMean(key, known)}`).join("\n");
}

/** The known word that `word` may be a misspelling of. */
export function nearestWord(word: string, known: readonly string[]): string | undefined {
  return closestMatch(word, [...known], { maxDistance: word.length < 5 ? 1 : 2 });
}

/** A suggestion to follow a complaint about `word`, or nothing if no known word is close to it. */
export function didYouMean(word: string, known: readonly string[]): string {
  const match = nearestWord(word, known);
  return match === undefined ? "" : `. Did you mean "${match}"?`;
}

function withPath(path: Path, cause: string): string {
  return path.length > 0 ? `${path.join(".")}: ${cause}` : cause;
}

function offsetOf(node: unknown, [step, ...rest]: Path, nearest = 0): number {
  if (isMap(node)) {
    const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
    if (isNode(pair?.key)) return offsetOf(pair.value, rest, pair.key.range?.[0]);
  }
  if (isSeq(node)) {
    const item = node.items[Number(step)];
    if (isNode(item)) return offsetOf(item, rest, item.range?.[0]);
  }
  return nearest;
}
