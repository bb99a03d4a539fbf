import type { ContentBlock } from "@modelcontextprotocol/server";
import {
  type Account,
  checkValue,
  type Engine,
  type Envelope,
  type FileParameter,
  fileParametersOf,
  isJsonObject,
  type Json,
  type JsonObject,
  LIMITS,
  type Schema,
  type StoredFile,
} from "@skillway/core";
import { z } from "zod";

const inlineFile = z.object({ name: z.string(), type: z.string().optional(), data: z.base64() });

/** How a client is told to give a file. */
export function fileSchema({ accept }: FileParameter): Schema {
  const text = { type: "string" };
  const types = accept.length > 0 ? ` It must be ${accept.join(" or ")}.` : "";
  return {
    type: "object",
    description: `A file: the id of one that an earlier result lists, or else its name, its type and its data in base64.${types}`,
    properties: { id: text, name: text, type: text, data: text },
  };
}

/** Keeps the files that came within the arguments, and puts their ids in their place. */
export async function withFilesKept(
  engine: Pick<Engine, "files" | "identify" | "registry">,
  owner: Account,
  skill: string,
  args: JsonObject,
): Promise<JsonObject> {
  const isInline = (given: Json) => isJsonObject(given) && given.data !== undefined;
  if (!Object.values(args).flat().some(isInline)) return args;
  async function keep(given: Json): Promise<Json> {
    if (!isInline(given)) return given;
    const { data, ...about } = checkValue(inlineFile, given, "MALFORMED");
    return (await engine.files.make(owner, { ...about, body: Buffer.from(data, "base64") }, false)).id;
  }
  const caller = await engine.identify(owner);
  const served = (await engine.registry.catalogue()).resolve(skill, { platform: "mcp", caller });
  const params = { ...args };
  for (const { name } of fileParametersOf(served?.input ?? {})) {
    const given = args[name];
    if (given !== undefined) params[name] = await (Array.isArray(given) ? Promise.all(given.map(keep)) : keep(given));
  }
  return params;
}

/** A call's files as content. A large one would flood a model, so it comes as a link. */
export async function contentOf(
  { files }: Pick<Engine, "files">,
  owner: Account,
  envelope: Envelope,
): Promise<ContentBlock[]> {
  async function blockOf(file: StoredFile): Promise<ContentBlock[]> {
    const { id, name, type: mimeType, size } = file;
    if (size > LIMITS.outputBytes) {
      const uri = await files.linkTo(file);
      return uri ? [{ type: "resource_link", uri, name, mimeType }] : [];
    }
    const kept = await files.read(id, owner.id);
    if (!kept) return [];
    const bytes = Buffer.from(kept.bytes);
    if (/^image\/(png|jpeg|gif|webp)$/.test(mimeType))
      return [{ type: "image", mimeType, data: bytes.toString("base64") }];
    if (mimeType.startsWith("audio/")) return [{ type: "audio", mimeType, data: bytes.toString("base64") }];
    const body = mimeType.startsWith("text/") ? { text: bytes.toString() } : { blob: bytes.toString("base64") };
    return [
      { type: "resource", resource: { uri: `skillway://files/${id}/${encodeURIComponent(name)}`, mimeType, ...body } },
    ];
  }
  return (await Promise.all((envelope.files ?? []).slice(0, LIMITS.files).map(blockOf))).flat();
}
