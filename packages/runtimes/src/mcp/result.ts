import { unescape as percentDecode } from "node:querystring";
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";
import type { Invocation, Json, Upload } from "@skillway/core";
import { maskText, nameFor, parseJson } from "@skillway/core";
import type { Outcome } from "../host/protocol.ts";
import { returned, secretsIn, threw } from "../remote/attempts.ts";

/** A tool's own failure is thrown as `TOOL_ERROR`, which `errors` may list. Its images, sounds and resources are attached. */
export async function readResult(
  { isError, content, structuredContent }: CallToolResult,
  invocation: Invocation,
): Promise<Outcome> {
  const lines = content.flatMap(textOf);
  if (isError) return threw("TOOL_ERROR", lines.join("\n") || "The tool gave no reason.");
  const files = [];
  for (const upload of content.flatMap((block) => uploadOf(block, invocation) ?? [])) {
    const file = await invocation.services.attach(upload).catch(() => undefined);
    if (file) files.push(file);
    else lines.push(`[${upload.name} is left out]`);
  }
  if (structuredContent !== undefined && structuredContent !== null) return returned(structuredContent as Json);
  const text = lines.join("\n");
  const json = parseJson(text);
  if (text) return returned(typeof json === "object" ? json : text);
  return returned(files.length > 1 ? files : (files[0] ?? null));
}

function textOf(block: ContentBlock): string[] {
  if (block.type === "text") return [block.text];
  if (block.type === "resource_link") return [`${block.name}: ${block.uri}`];
  return block.type === "resource" && "text" in block.resource ? [block.resource.text] : [];
}

function uploadOf(block: ContentBlock, { skill, env }: Invocation): Upload | undefined {
  if (block.type === "image" || block.type === "audio")
    return { name: nameFor(skill.name, block.mimeType), type: block.mimeType, body: Buffer.from(block.data, "base64") };
  if (block.type !== "resource") return undefined;
  const { resource } = block;
  const { mimeType: type = "text" in resource ? "text/plain" : undefined } = resource;
  const name = nameFor(
    percentDecode(
      resource.uri
        .replace(/[?#].*/s, "")
        .split(/[/:]/)
        .at(-1) || skill.name,
    ),
    type ?? "",
  );
  const body =
    "text" in resource ? Buffer.from(maskText(resource.text, secretsIn(env))) : Buffer.from(resource.blob, "base64");
  return { name, type, body };
}
