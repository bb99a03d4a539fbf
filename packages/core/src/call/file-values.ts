import type { Json, JsonObject } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import type { FileRecord } from "../model/file.ts";
import { idOfFile } from "../model/file.ts";
import type { Problem } from "../model/form.ts";
import type { FileParameter } from "../model/skill/file-parameter.ts";
import { accepts, fileParametersOf } from "../model/skill/file-parameter.ts";
import type { Schema } from "../model/skill/schema.ts";

export type FindFile = (id: string) => Promise<FileRecord | undefined>;

interface FileValues {
  /** With each file as the store has it, and without the file parameters that have a problem. */
  params: JsonObject;
  problems: Problem[];
  /** One of the files is private, and so is the call (G11). */
  private: boolean;
}

/** Only a file's id is taken from whoever gave it, so that nobody can pass a file off as another, or invent one. */
export async function readFileValues(input: Schema, given: JsonObject, find: FindFile): Promise<FileValues> {
  const read: FileValues = { params: { ...given }, problems: [], private: false };
  for (const parameter of fileParametersOf(input)) {
    const { name, list } = parameter;
    const items = [given[name] ?? []].flat();
    delete read.params[name];
    const found = await findAll(parameter, items, find);
    if (!Array.isArray(found)) read.problems.push({ param: name, given: items, kind: "invalid", ...found });
    else if (found[0]) {
      read.params[name] = list ? found.map(({ file }) => file) : found[0].file;
      read.private ||= found.some((record) => record.private);
    }
  }
  return read;
}

async function findAll(parameter: FileParameter, items: Json[], find: FindFile) {
  const most = parameter.list ? LIMITS.files : 1;
  if (items.length > most)
    return { rule: `takes at most ${most === 1 ? "one file" : `${most} files`}`, keyword: "maxItems", limit: most };
  const records: FileRecord[] = [];
  for (const id of items.map(idOfFile)) {
    const record = id === undefined ? undefined : await find(id);
    if (!record) return { rule: "must be a file that you sent, and that hasn't expired", keyword: "file" };
    const { accept } = parameter;
    if (!accepts(parameter, record.file))
      return { rule: `must be ${accept.join(" or ")}, not ${record.file.type}`, keyword: "accept", limit: accept };
    records.push(record);
  }
  return records;
}
