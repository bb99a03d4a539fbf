"use client";

import type { UncoveredRequest } from "@skillway/server";
import { useQuery } from "@tanstack/react-query";
import { MessageCircleQuestion } from "lucide-react";
import Link from "next/link";
import { useQueryState } from "nuqs";
import { queries } from "../data/queries.ts";
import { count, platformName, shortened } from "../format.ts";
import { links } from "../links.ts";
import { Controls } from "../parts/fields.tsx";
import { PlatformSelect } from "../parts/filters.tsx";
import { PageHeader, Time } from "../parts/layout.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";

const COLUMNS: Column<UncoveredRequest>[] = [
  {
    heading: "Request",
    kind: "main",
    cell: ({ text, trace }) => (
      <Link href={links.traces({ outcome: "declined", trace })} prefetch={false}>
        {shortened(text)}
      </Link>
    ),
  },
  { heading: "Asked", kind: "number", cell: (request) => count(request.count) },
  { heading: "Callers", kind: "number", cell: ({ callers }) => count(callers) },
  { heading: "Platforms", kind: "quiet", cell: ({ platforms }) => platforms.map(platformName).join(", ") },
  {
    heading: "Nearest skill",
    kind: "quiet",
    cell: ({ nearest }) =>
      nearest && (
        <>
          <Link href={links.skill({ name: nearest.skill })} prefetch={false}>
            {nearest.skill}
          </Link>{" "}
          {nearest.score.toFixed(2)}
        </>
      ),
  },
  { heading: "Gap in the documents of", kind: "quiet", cell: ({ gapIn }) => gapIn.join(", ") },
  { heading: "Last asked", kind: "quiet", cell: ({ lastAt }) => <Time at={lastAt} /> },
];

export function UncoveredPage() {
  const [platform, setPlatform] = useQueryState("platform", { defaultValue: "" });
  return (
    <>
      <PageHeader
        title="Uncovered requests"
        lead="What people asked for that no skill covers: a skill to write, an example to add to the nearest one, or a gap in the documents."
      />
      <Controls>
        <PlatformSelect any="All platforms" value={platform} onChange={setPlatform} />
      </Controls>
      <Loaded query={useQuery(queries.uncovered({ platform, limit: 200 }))}>
        {({ requests }) =>
          requests.length > 0 ? (
            <Table label="Uncovered requests" columns={COLUMNS} rows={requests} keyOf={({ trace }) => trace} />
          ) : (
            <Empty icon={MessageCircleQuestion} title="Nothing is uncovered">
              Requests that were declined collect here, unless traces are set to keep no text.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
