"use client";

import type { Trace } from "@skillway/server";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { RefreshCw, SearchX, Waypoints } from "lucide-react";
import Link from "next/link";
import { parseAsString, useQueryState, useQueryStates } from "nuqs";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { queries } from "../data/queries.ts";
import { useSettled } from "../data/use-settled.ts";
import { capitalised, duration, platformName, shortened } from "../format.ts";
import { links } from "../links.ts";
import { Controls, Select, TextField } from "../parts/fields.tsx";
import { PlatformSelect, SkillFilter } from "../parts/filters.tsx";
import { PageHeader, Time } from "../parts/layout.tsx";
import { Empty, Loaded, Older } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { OUTCOMES, Outcome } from "./outcome.tsx";
import { TraceDetail } from "./trace-detail.tsx";

const optional = parseAsString.withDefault("");
const FILTERS = { text: optional, skill: optional, platform: optional, outcome: optional, caller: optional };

export function TracesPage() {
  const [filters, set] = useQueryStates(FILTERS);
  const [opened, open] = useQueryState("trace", { history: "push" });
  const query = useInfiniteQuery(queries.traces(useSettled(filters)));

  const columns: Column<Trace>[] = [
    { heading: "When", kind: "quiet", cell: ({ at }) => <Time at={at} exact /> },
    {
      heading: "Message",
      kind: "main",
      cell: ({ id, text, decision }) => (
        <Link href={links.traces({ ...filters, trace: id })} scroll={false} prefetch={false}>
          {text ? shortened(text) : <em>{decision === "execute" ? "Direct call" : `No text (${decision})`}</em>}
        </Link>
      ),
    },
    { heading: "Outcome", cell: ({ outcome }) => <Outcome outcome={outcome} /> },
    { heading: "Skill", cell: ({ skill, version }) => skill && `${skill} ${version ?? ""}` },
    { heading: "Platform", kind: "quiet", cell: ({ platform }) => platformName(platform) },
    { heading: "Caller", kind: "quiet", cell: ({ caller }) => caller },
    { heading: "Took", kind: "number", cell: ({ timings }) => duration(timings.decide + timings.execute) },
  ];

  return (
    <>
      <PageHeader
        title="Traces"
        lead="Every turn and direct call of the last 30 days, newest first."
        actions={
          <Button onClick={() => query.refetch()}>
            <RefreshCw /> Refresh
          </Button>
        }
      />
      <Controls>
        <TextField label="Message" placeholder="Any text" value={filters.text} onChange={(text) => set({ text })} />
        <SkillFilter value={filters.skill} onChange={(skill) => set({ skill })} />
        <PlatformSelect any="All platforms" value={filters.platform} onChange={(platform) => set({ platform })} />
        <Select<string>
          label="Outcome"
          value={filters.outcome}
          options={[["", "All outcomes"], ...Object.keys(OUTCOMES).map((each) => [each, capitalised(each)] as const)]}
          onChange={(outcome) => set({ outcome })}
        />
        <TextField
          label="Caller"
          placeholder="Such as slack:T1:U1"
          value={filters.caller}
          onChange={(caller) => set({ caller })}
        />
      </Controls>
      <Loaded query={query}>
        {({ pages }) => {
          const traces = pages.flatMap((page) => page.traces);
          if (traces.length > 0) return <Table label="Traces" columns={columns} rows={traces} keyOf={({ id }) => id} />;
          return Object.values(filters).some(Boolean) ? (
            <Empty icon={SearchX} title="No trace matches">
              A skill and a caller must be given in full. <Link href={links.traces()}>Clear the filters</Link>
            </Empty>
          ) : (
            <Empty icon={Waypoints} title="No traces yet">
              Each message leaves one. Send the first in the <Link href={links.playground()}>playground</Link>.
            </Empty>
          );
        }}
      </Loaded>
      <Older query={query} />
      {opened && <OpenTrace id={opened} onClose={() => open(null)} />}
    </>
  );
}

function OpenTrace({ id, onClose }: { id: string; onClose(): void }) {
  return (
    <Dialog side title="Trace" onClose={onClose}>
      <Loaded query={useQuery(queries.trace(id))}>{(trace) => <TraceDetail trace={trace} />}</Loaded>
    </Dialog>
  );
}
