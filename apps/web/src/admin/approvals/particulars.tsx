import type { Approval } from "@skillway/server";
import { personName } from "../format.ts";
import { Facts, Time } from "../parts/layout.tsx";

const textOf = (value: unknown): string =>
  Array.isArray(value) ? value.map(textOf).join(", ") : typeof value === "string" ? value : JSON.stringify(value);

export function Particulars({ id, skill, version, requester, permission, params, expiresAt }: Approval) {
  // A name is whatever its owner chose, so the address or the id goes with it.
  const who = new Set([personName(requester), requester.email ?? requester.id]);
  return (
    <>
      <Facts facts={Object.entries(params).map(([name, value]) => [name, textOf(value)])} />
      <Facts
        facts={[
          ["Asked by", [...who].join(", ")],
          ["Request", id],
          ["Skill", `${skill} ${version}`],
          ["Permission to decide", permission],
          ["Open until", <Time key="expires" at={expiresAt} exact />],
        ]}
      />
    </>
  );
}
