import type { Approval, StoredFile } from "@skillway/server";
import { type ReactNode, useCallback } from "react";
import { type Download, SharedFile } from "../../chat/files/shared-file.tsx";
import { send } from "../data/request.ts";
import { personName } from "../format.ts";
import { Facts, Time } from "../parts/layout.tsx";
import styles from "./particulars.module.css";

const IN_CONSOLE: [string, string] = ["Asked in", "The console, in a role that they picked. It really runs."];

const textOf = (value: unknown): string =>
  Array.isArray(value) ? value.map(textOf).join(", ") : typeof value === "string" ? value : JSON.stringify(value);

const isFile = (value: unknown): value is StoredFile =>
  typeof value === "object" &&
  value !== null &&
  "id" in value &&
  /^file_/.test(String(value.id)) &&
  "name" in value &&
  typeof value.name === "string" &&
  "size" in value;

function shown(value: unknown, download: Download): ReactNode {
  const files = [value].flat();
  if (files.length === 0 || !files.every(isFile)) return textOf(value);
  return (
    <div className={styles.files}>
      {files.map((file) => (
        <SharedFile key={file.id} file={file} download={download} />
      ))}
    </div>
  );
}

export function Particulars({ id, skill, version, requester, permission, params, expiresAt }: Approval) {
  // A name is whatever its owner chose, so the address or the id goes with it.
  const who = new Set([personName(requester), requester.email ?? requester.id]);
  const download = useCallback<Download>(
    async (file) => (await send(`/admin/approvals/${id}/files/${encodeURIComponent(file)}`)).blob(),
    [id],
  );
  return (
    <>
      <Facts facts={Object.entries(params).map(([name, value]) => [name, shown(value, download)])} />
      <Facts
        facts={[
          ["Asked by", [...who].join(", ")],
          ...(requester.id.startsWith("console:") ? [IN_CONSOLE] : []),
          ["Request", id],
          ["Skill", `${skill} ${version}`],
          ["Permission to decide", permission],
          ["Open until", <Time key="expires" at={expiresAt} exact />],
        ]}
      />
    </>
  );
}
