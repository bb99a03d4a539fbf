"use client";

import type { TriggerView } from "@skillway/server";
import { useQuery } from "@tanstack/react-query";
import { CalendarClock } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { queries } from "../data/queries.ts";
import { links } from "../links.ts";
import { Badge } from "../parts/badge.tsx";
import { PageHeader, Time } from "../parts/layout.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import styles from "./triggers.module.css";

const COLUMNS: Column<TriggerView>[] = [
  { heading: "Trigger", kind: "main", cell: (trigger) => <Summary {...trigger} /> },
  {
    heading: "Fires",
    cell: ({ name, schedule, timezone }) => (
      <>
        <code>{schedule ?? `POST /v1/hooks/${name}`}</code> {schedule && timezone}
      </>
    ),
  },
  {
    heading: "Next run",
    cell: ({ nextAt }) => (
      <Labelled label="Next">{nextAt === undefined ? "On an event" : <Time at={nextAt} exact />}</Labelled>
    ),
  },
  {
    heading: "Last run",
    cell: ({ last }) => <Labelled label="Last">{last ? <LastRun {...last} /> : "Never"}</Labelled>,
  },
];

export function TriggersPage() {
  const query = useQuery(queries.triggers());
  return (
    <>
      <PageHeader title="Triggers" lead="The schedules and webhooks of skillway.yaml. Times are in your own zone." />
      <Loaded query={query}>
        {({ triggers }) =>
          triggers.length > 0 ? (
            <Table label="Triggers" columns={COLUMNS} rows={triggers} keyOf={({ name }) => name} />
          ) : (
            <Empty icon={CalendarClock} title="No triggers">
              Add one under <code>triggers</code> in skillway.yaml, to run a skill on a schedule or on a webhook.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function Summary({ name, skill, to, problems }: TriggerView) {
  return (
    <>
      <strong>{name}</strong>
      <small>
        Runs{" "}
        <Link href={links.skill({ name: skill })} prefetch={false}>
          {skill}
        </Link>
        {to && `, and posts to ${to}`}
      </small>
      {problems.map((problem) => (
        <small key={problem} className={styles.problem}>
          {problem}
        </small>
      ))}
    </>
  );
}

function LastRun({ id, at, status, code }: NonNullable<TriggerView["last"]>) {
  return (
    <>
      <Link href={links.runs({ run: id })} prefetch={false}>
        <Time at={at} exact />
      </Link>{" "}
      {status === "ok" && <Badge tone="good">Done</Badge>}
      {status === "running" && <Badge tone="trial">Under way</Badge>}
      {status === "error" && <Badge tone="danger">{code}</Badge>}
    </>
  );
}

function Labelled({ label, children }: { label: string; children: ReactNode }) {
  return (
    <span className={styles.labelled} data-label={label}>
      {children}
    </span>
  );
}
