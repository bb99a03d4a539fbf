import type { Json, JsonObject } from "../base/json.ts";
import { cleanName } from "../call/upload.ts";
import type { StoredFile } from "../model/file.ts";
import { filesIn, idOfFile } from "../model/file.ts";
import type { Problem } from "../model/form.ts";
import type { FileParameter } from "../model/skill/file-parameter.ts";
import { accepts, fileParametersOf } from "../model/skill/file-parameter.ts";
import type { Schema } from "../model/skill/schema.ts";

interface FilesAtHand {
  /** With this message. These take the place of a file that the call has. */
  arrived: readonly StoredFile[];
  /** From before. These only fill what is empty. */
  held: readonly StoredFile[];
  /** The parameters that the person was just asked for. */
  asked: readonly string[];
}

/** Gives a call's file parameters the files on offer. Where several could be meant for one, the person is asked. */
export function withAttachments(
  input: Schema,
  given: JsonObject,
  { arrived, held, asked }: FilesAtHand,
): { params: JsonObject; problems: Problem[] } {
  const params = { ...given };
  const problems: Problem[] = [];
  const free = new Set(filesIn([arrived, held]));
  const named = new Set<string>();
  const parameters = fileParametersOf(input);

  // A command, a model or a button may have said which file goes where.
  for (const { name, list } of parameters) {
    if (params[name] === undefined) continue;
    const items = [params[name]].flat().map((item): Json => {
      const file = [...free].find((each) => isMeant(item, each));
      if (!file) return item;
      free.delete(file);
      if (typeof item === "string") named.add(name);
      return file;
    });
    params[name] = list || items.length !== 1 ? items : (items[0] ?? null);
  }

  const rank = ({ name, required }: FileParameter) =>
    asked.includes(name) ? 0 : params[name] !== undefined ? 3 : required ? 1 : 2;
  for (const parameter of parameters.toSorted((a, b) => rank(a) - rank(b))) {
    const { name, list } = parameter;
    const fitting = named.has(name) ? [] : [...free].filter((file) => accepts(parameter, file));
    const fresh = fitting.filter(({ id }) => arrived.some((each) => each.id === id));
    const files = list || (fresh.length === 0 && params[name] === undefined) ? fitting : fresh;
    const [first, second] = files;
    if (!first) continue;
    if (second && !list) {
      const choices = files.map((file) => ({ label: file.name, value: file.id }));
      problems.push({ param: name, given: null, kind: "ambiguous", choices });
      break;
    }
    // Those of this message come last, as they were sent.
    params[name] = list
      ? [params[name] ?? [], filesIn([files.filter((file) => !fresh.includes(file)), fresh])].flat()
      : first;
    for (const file of files) free.delete(file);
  }
  return { params, problems };
}

function isMeant(given: Json, { id, name }: StoredFile): boolean {
  return idOfFile(given) === id || (typeof given === "string" && cleanName(given) === name);
}

/** Those of the files that lie nowhere in `value`. */
export function filesBeside(files: readonly StoredFile[], value: unknown): StoredFile[] {
  const taken = new Set(filesIn(value).map(({ id }) => id));
  return filesIn(files).filter(({ id }) => !taken.has(id));
}
