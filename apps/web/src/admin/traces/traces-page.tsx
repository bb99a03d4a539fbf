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
import { capitalised, duration, personName, platformName } from "../format.ts";
import { links } from "../links.ts";
import { Controls, Select, TextField, TimeField } from "../parts/fields.tsx";
import { PlatformSelect, SkillFilter } from "../parts/filters.tsx";
import { PageHeader, Time } from "../parts/layout.tsx";
import { Empty, Loaded, Older } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { OUTCOMES, Outcome } from "./outcome.tsx";
import { MessageText } from "./said.tsx";
import { TraceDetail } from "./trace-detail.tsx";
import { Transcript } from "./transcript.tsx";

const optional = parseAsString.withDefault("");
const FILTERS = {
  text: optional,
  skill: optional,
  platform: optional,
  outcome: optional,
  caller: optional,
  person: optional,
  since: optional,
  until: optional,
  session: optional,
};

/** Such as `slack:T1:U1`. Anything else in the field is part of a name or an address. */
const CALLER_ID = /^[\w-]+:/;

export function TracesPage() {
  const [filters, set] = useQueryStates(FILTERS);
  const [opened, open] = useQueryState("trace", { history: "push" });
  const { session } = filters;
  const search = queries.traces(useSettled({ ...filters, session: "" }));
  // While a conversation loads, the rows of the search before it mustn't pass for its own.
  const query = useInfiniteQuery(
    session ? { ...queries.traces({ session }), placeholderData: () => undefined } : search,
  );

  const addressOf = ({ id }: Trace) => links.traces({ ...filters, trace: id });

  const columns: Column<Trace>[] = [
    { heading: "When", kind: "quiet", cell: ({ at }) => <Time at={at} exact /> },
    {
      heading: "Message",
      kind: "main",
      cell: (trace) => (
        <Link href={addressOf(trace)} scroll={false} prefetch={false}>
          <MessageText {...trace} />
        </Link>
      ),
    },
    { heading: "Outcome", cell: ({ outcome }) => <Outcome outcome={outcome} /> },
    { heading: "Skill", cell: ({ skill, version }) => skill && `${skill} ${version ?? ""}` },
    { heading: "Platform", kind: "quiet", cell: ({ platform }) => platformName(platform) },
    {
      heading: "Person",
      kind: "quiet",
      cell: ({ caller, person }) => (
        <span title={caller}>{personName({ id: caller, name: person?.name, email: person?.email })}</span>
      ),
    },
    { heading: "Took", kind: "number", cell: ({ timings }) => duration(timings.decide + timings.execute) },
  ];

  return (
    <>
      <PageHeader
        title="Traces"
        lead={
          session ? (
            <>
              One conversation, oldest first. <Link href={links.traces()}>Show all traces</Link>
            </>
          ) : (
            "Every turn and direct call that is still kept, newest first."
          )
        }
        actions={
          <Button onClick={() => query.refetch()}>
            <RefreshCw /> Refresh
          </Button>
        }
      />
      {!session && (
        <Controls>
          <TextField label="Message" placeholder="Any text" value={filters.text} onChange={(text) => set({ text })} />
          <SkillFilter value={filters.skill} onChange={(skill) => set({ skill })} />
          <PlatformSelect
            any="All platforms"
            more={["playground"]}
            value={filters.platform}
            onChange={(platform) => set({ platform })}
          />
          <Select<string>
            label="Outcome"
            value={filters.outcome}
            options={[["", "All outcomes"], ...Object.keys(OUTCOMES).map((each) => [each, capitalised(each)] as const)]}
            onChange={(outcome) => set({ outcome })}
          />
          <TextField
            label="Person"
            placeholder="Name, email or id"
            value={filters.caller || filters.person}
            onChange={(who) => set(CALLER_ID.test(who) ? { caller: who, person: "" } : { caller: "", person: who })}
          />
          <TimeField label="From" value={filters.since} onChange={(since) => set({ since })} />
          <TimeField label="To" value={filters.until} onChange={(until) => set({ until })} />
        </Controls>
      )}
      {session && <Older query={query} />}
      <Loaded query={query}>
        {({ pages }) => {
          const traces = pages.flatMap((page) => page.traces);
          if (traces.length > 0 && session) return <Transcript traces={traces.toReversed()} addressOf={addressOf} />;
          if (traces.length > 0) return <Table label="Traces" columns={columns} rows={traces} keyOf={({ id }) => id} />;
          return Object.values(filters).some(Boolean) ? (
            <Empty icon={SearchX} title="No trace matches">
              A skill and a caller's id must be given in full. <Link href={links.traces()}>Clear the filters</Link>
            </Empty>
          ) : (
            <Empty icon={Waypoints} title="No traces yet">
              Each message leaves one. Send the first in the <Link href={links.playground()}>playground</Link>.
            </Empty>
          );
        }}
      </Loaded>
      {!session && <Older query={query} />}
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
