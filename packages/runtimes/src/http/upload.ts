import { isStoredFile, type SkillServices } from "@skillway/core";
import { asText } from "../remote/templates.ts";
import type { HttpRequest } from "./request.ts";

/** The request with the bytes of its files. A list repeats its field's name, and an object goes as JSON. */
export async function withUpload(
  { upload, ...request }: HttpRequest,
  { readFile }: SkillServices,
): Promise<HttpRequest> {
  if (!upload) return request;
  if (isStoredFile(upload)) {
    const headers = new Map([["content-type", upload.type], ...request.headers]);
    return { ...request, headers, body: await readFile(upload.id) };
  }
  const form = new FormData();
  for (const [name, value] of Object.entries(upload)) {
    for (const item of [value].flat()) {
      if (isStoredFile(item)) form.append(name, new Blob([Buffer.from(await readFile(item.id))], item), item.name);
      else if (item !== null) form.append(name, asText(item));
    }
  }
  // The type names the boundary, so the skill's own headers can't set it.
  const encoded = new Response(form);
  const headers = new Map([...request.headers, ["content-type", encoded.headers.get("content-type") ?? ""]]);
  return { ...request, headers, body: new Uint8Array(await encoded.arrayBuffer()) };
}
