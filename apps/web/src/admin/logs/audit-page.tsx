"use client";

import type { AuditEntry } from "@skillway/server";
import { useInfiniteQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";
import Link from "next/link";
import { useQueryState } from "nuqs";
import { queries } from "../data/queries.ts";
import { useSettled } from "../data/use-settled.ts";
import { capitalised, platformName } from "../format.ts";
import { links } from "../links.ts";
import { Badge, type Tone } from "../parts/badge.tsx";
import { Controls } from "../parts/fields.tsx";
import { SkillFilter } from "../parts/filters.tsx";
import { PageHeader, Time } from "../parts/layout.tsx";
import { Empty, Loaded, Older } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { BeforeAndAfter } from "../release/audit-entry.tsx";

const TONES: Record<string, Tone> = { rollback: "danger", disable: "danger", canary: "trial", promote: "good" };

const COLUMNS: Column<AuditEntry>[] = [
  { heading: "When", kind: "quiet", cell: ({ at }) => <Time at={at} exact /> },
  { heading: "Who", kind: "quiet", cell: ({ actor, actorName }) => <span title={actor}>{actorName ?? actor}</span> },
  {
    heading: "Action",
    cell: ({ action }) => <Badge tone={TONES[action] ?? "plain"}>{capitalised(action.replace("-", " "))}</Badge>,
  },
  {
    heading: "Skill",
    cell: ({ skill }) =>
      skill === "_router" ? (
        "The router"
      ) : (
        <Link href={links.skill({ name: skill })} prefetch={false}>
          {skill}
        </Link>
      ),
  },
  { heading: "Platform", cell: ({ platform }) => platform && platformName(platform) },
  {
    heading: "Change",
    kind: "main",
    cell: (entry) => (
      <>
        <BeforeAndAfter {...entry} />
        {entry.reason && <small>{entry.reason}</small>}
      </>
    ),
  },
];

export function AuditPage() {
  const [skill, setSkill] = useQueryState("skill", { defaultValue: "" });
  const query = useInfiniteQuery(queries.audit(useSettled({ skill })));
  return (
    <>
      <PageHeader title="Audit log" lead="Every release change, from the console, the command line or the API." />
      <Controls>
        <SkillFilter value={skill} onChange={setSkill} />
      </Controls>
      <Loaded query={query}>
        {({ pages }) => {
          const entries = pages.flatMap((page) => page.entries);
          return entries.length > 0 ? (
            <Table label="Audit log" columns={COLUMNS} rows={entries} keyOf={({ id }) => id} />
          ) : (
            <Empty icon={ScrollText} title="No changes">
              {skill ? "A skill's name must be given in full." : "The first entry comes when a skill is published."}
            </Empty>
          );
        }}
      </Loaded>
      <Older query={query} />
    </>
  );
}
