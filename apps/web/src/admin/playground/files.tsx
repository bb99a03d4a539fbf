import type { Persona, StoredFile } from "@skillway/server";
import { useCallback } from "react";
import { SharedFile } from "../../chat/files/shared-file.tsx";
import { request, send } from "../data/request.ts";

const FILES = "/console/playground/files";

/** The file belongs to the persona, so only a call that is made as them can use it. */
export const uploadAs = (as: Persona, body: File) =>
  request<StoredFile>(FILES, { method: "POST", query: { as, name: body.name }, body });

export function PersonaFiles({ as, files = [] }: { as: Persona; files: StoredFile[] | undefined }) {
  const download = useCallback(async (id: string) => (await send(`${FILES}/${id}`, { query: { as } })).blob(), [as]);
  return files.map((file) => <SharedFile key={file.id} file={file} download={download} />);
}
