import { createReadStream, mkdtempSync, statSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import {
  type Account,
  type Engine,
  fileParametersOf,
  isFileId,
  type Json,
  type JsonObject,
  type Schema,
  SkillwayError,
  type StoredFile,
} from "@skillway/core";
import type { Terminal } from "./terminal.ts";

/** `@./receipt.pdf`, or `@"./my receipt.pdf"`. */
const MENTION = /(?<=^|\s)@(?:"([^"]+)"|(\S+))/g;

function expanded(path: string): string {
  return path.replace(/^~(?=[/\\])/, homedir());
}

function isFile(path: string): boolean {
  return statSync(expanded(path), { throwIfNoEntry: false })?.isFile() === true;
}

/** The same file gets the same id, so a command can be repeated with its `--request-id`. */
export function sendFile({ files }: Engine, owner: Account, path: string): Promise<StoredFile> {
  if (!isFile(path)) return Promise.reject(new SkillwayError("NOT_FOUND", `There is no file at ${path}.`));
  return files.make(owner, { name: path, body: createReadStream(expanded(path)) }, false);
}

/** A file parameter's value is a path here. */
export async function withFilesSent(
  engine: Engine,
  owner: Account,
  input: Schema,
  given: JsonObject,
): Promise<JsonObject> {
  const send = async (path: Json) =>
    typeof path === "string" && !isFileId(path) ? (await sendFile(engine, owner, path)).id : path;
  const params = { ...given };
  for (const { name } of fileParametersOf(input)) {
    const value = given[name];
    if (value !== undefined) params[name] = await (Array.isArray(value) ? Promise.all(value.map(send)) : send(value));
  }
  return params;
}

/** A typed line without the files that it names. `@ada` is no file unless there is one of that name. */
export function splitOffPaths(line: string): { text: string; paths: string[] } {
  const paths: string[] = [];
  const text = line.replace(MENTION, (whole, quoted?: string, bare = "") => {
    const path = quoted ?? bare;
    if (!/^(\.{0,2}|~)[/\\]/.test(path) && !isFile(path)) return whole;
    paths.push(path);
    return "";
  });
  return { text, paths };
}

/** Into a new folder, since a skill chose the names and nothing of the person's may be overwritten. */
export async function saveFiles(
  { files }: Engine,
  terminal: Terminal,
  attached: readonly StoredFile[] = [],
): Promise<void> {
  for (const { id } of attached) {
    const file = await files.read(id);
    if (!file) continue;
    const path = join(mkdtempSync(join(tmpdir(), "skillway-")), file.name.replace(/[<>:"|?*]/g, "_"));
    writeFileSync(path, file.bytes);
    terminal.note(`Saved ${path}`);
  }
}
