"use client";

import type { RunView, StepState } from "@skillway/server";
import { useQuery } from "@tanstack/react-query";
import { Workflow } from "lucide-react";
import Link from "next/link";
import { useQueryState } from "nuqs";
import { Dialog } from "../../ui/dialog.tsx";
import { queries } from "../data/queries.ts";
import { useSettled } from "../data/use-settled.ts";
import { personName, platformName } from "../format.ts";
import { links } from "../links.ts";
import { Controls } from "../parts/fields.tsx";
import { SkillFilter } from "../parts/filters.tsx";
import { PageHeader, Time } from "../parts/layout.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { RunDetail } from "./run-detail.tsx";
import { RunStatus } from "./status.tsx";

const LISTED = 100;
const ENDED: StepState[] = ["done", "partial", "failed", "skipped"];

export function RunsPage() {
  const [skill, setSkill] = useQueryState("skill", { defaultValue: "" });
  const [opened, open] = useQueryState("run", { history: "push" });
  const query = useQuery(queries.runs({ ...useSettled({ skill }), limit: LISTED }));

  const columns: Column<RunView>[] = [
    { heading: "Started", kind: "quiet", cell: ({ startedAt }) => <Time at={startedAt} exact /> },
    {
      heading: "Run",
      kind: "main",
      cell: ({ id, title, version }) => (
        <Link href={links.runs({ skill, run: id })} scroll={false} prefetch={false}>
          {title} {version}
        </Link>
      ),
    },
    { heading: "Status", cell: (run) => <RunStatus {...run} /> },
    {
      heading: "Steps ended",
      cell: ({ steps }) =>
        steps.length > 0 && `${steps.filter(({ status }) => ENDED.includes(status)).length} of ${steps.length}`,
    },
    { heading: "Asked by", kind: "quiet", cell: ({ requester }) => personName(requester) },
    { heading: "Platform", cell: ({ platform }) => platformName(platform) },
  ];

  return (
    <>
      <PageHeader
        title="Runs"
        lead={`Playbooks, calls that need approval, scheduled and background work: the latest ${LISTED} of the last 7 days.`}
      />
      <Controls>
        <SkillFilter value={skill} onChange={setSkill} />
      </Controls>
      <Loaded query={query}>
        {({ runs }) =>
          runs.length > 0 ? (
            <Table label="Runs" columns={columns} rows={runs} keyOf={({ id }) => id} />
          ) : (
            <Empty icon={Workflow} title="No runs">
              {skill ? "A skill's name must be given in full." : "Other calls are listed under Traces."}
            </Empty>
          )
        }
      </Loaded>
      {opened && <OpenedRun id={opened} onClose={() => open(null)} />}
    </>
  );
}

function OpenedRun({ id, onClose }: { id: string; onClose(): void }) {
  const query = useQuery(queries.run(id));
  return (
    <Dialog side title={query.data?.title ?? "Run"} onClose={onClose}>
      <Loaded query={query}>{(run) => <RunDetail run={run} />}</Loaded>
    </Dialog>
  );
}
