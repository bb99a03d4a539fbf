import { extname } from "node:path";
import type { ChatFile } from "../emulator.ts";
import { addPost } from "./chat-methods.ts";
import { type Args, Refusal, type Workspace } from "./workspace.ts";

/** Slack works a file's type out for itself. */
const TYPES: Record<string, string> = {
  ".csv": "text/csv",
  ".jpg": "image/jpeg",
  ".json": "application/json",
  ".pdf": "application/pdf",
  ".png": "image/png",
  ".txt": "text/plain",
};

/** Takes a person's file, and gives it as an event does. A bare name is a link to a file in another service. */
export function attach(workspace: Workspace, file: ChatFile | string, isFromOutside: boolean): object {
  const id = `F${workspace.nextTs().replace(".", "")}`;
  if (typeof file === "string") return { id, name: file, title: file, mode: "external" };
  workspace.files.set(id, file);
  return isFromOutside
    ? { id, mode: "file_access", file_access: "check_file_info" }
    : info(workspace, { file: id }).file;
}

export function info(workspace: Workspace, { file: id = "" }: Args) {
  const file = workspace.files.get(id);
  if (!file) throw new Refusal("file_not_found");
  const { name, type, bytes } = file;
  const url_private = `${workspace.origin}/files-pri/${id}/${encodeURIComponent(name)}`;
  return { file: { id, name, title: name, mimetype: type, size: bytes.length, mode: "hosted", url_private } };
}

export function getUploadUrl(workspace: Workspace, { filename, length }: Args) {
  if (!filename || !(Number(length) > 0))
    workspace.violate("An upload has a name, and isn't empty.", "invalid_arguments");
  const id = `F${workspace.nextTs().replace(".", "")}`;
  workspace.uploads.set(id, { name: filename, length: Number(length) });
  return { file_id: id, upload_url: `${workspace.origin}/upload/${id}` };
}

/** An upload can be completed once. */
export function completeUpload(workspace: Workspace, args: Args) {
  const [{ id }] = args.files as [{ id: string }];
  const upload = workspace.uploads.get(id);
  if (upload?.bytes?.length !== upload?.length || !upload?.bytes) throw new Refusal("file_not_found");
  const file = {
    name: upload.name,
    type: TYPES[extname(upload.name)] ?? "application/octet-stream",
    bytes: upload.bytes,
  };
  addPost(workspace, args, { channel: workspace.joined(args.channel_id), file: { id, ...file } });
  workspace.uploads.delete(id);
  workspace.files.set(id, file);
  return { files: [{ id }] };
}
