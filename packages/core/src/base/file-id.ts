import { digest, isJsonObject } from "./json.ts";

const FILE_ID = /^file_[\w-]{16}$/;

/** The same source gives the same id, so work that is repeated after a crash keeps no second copy. */
export function fileId(source: unknown): string {
  return `file_${digest(source)}`;
}

export function isFileId(value: unknown): value is string {
  return typeof value === "string" && FILE_ID.test(value);
}

/** The name of the file that a value stands for, if it stands for one. */
export function fileNameOf(value: unknown): string | undefined {
  return isJsonObject(value) && isFileId(value.id) && typeof value.name === "string" ? value.name : undefined;
}
