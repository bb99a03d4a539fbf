import type { CanaryReport, Difference, ShadowReport, SideReport } from "@skillway/server";
import Link from "next/link";
import type { ReactNode } from "react";
import { count, duration, onPlatform, share } from "../format.ts";
import { links } from "../links.ts";
import { Badge } from "../parts/badge.tsx";
import { Facts, Inline, Section, Time } from "../parts/layout.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { Transition } from "../release/effects.tsx";
import styles from "./skill.module.css";

const PAUSED = "It gets no calls while the skill is disabled, and goes on when it is enabled.";

const SIDES: Column<SideReport & { side: string }>[] = [
  {
    heading: "Version",
    kind: "main",
    cell: ({ side, version }) => (
      <Inline>
        <Badge tone={side === "Canary" ? "trial" : "plain"}>{side}</Badge> {version ?? "none"}
      </Inline>
    ),
  },
  { heading: "Calls", kind: "number", cell: ({ calls }) => count(calls) },
  { heading: "Faults", kind: "number", cell: ({ faults }) => count(faults) },
  { heading: "Fault rate", kind: "number", cell: ({ faults, calls }) => share(faults, calls) },
  { heading: "p50", kind: "number", cell: ({ p50 }) => duration(p50) },
  { heading: "p95", kind: "number", cell: ({ p95 }) => duration(p95) },
];

export function Canary(report: CanaryReport & { actions: ReactNode }) {
  const { platform, version, percent, since, canary, stable, sampled, paused, actions } = report;
  const rows = [
    { ...canary, side: "Canary" },
    { ...stable, side: "Stable" },
  ];
  return (
    <Section
      card
      title={`${paused ? "Paused canary" : "Canary"} ${onPlatform(platform)}: ${version} for ${percent}% of callers`}
      lead={
        <>
          Started <Time at={since} />.{" "}
          {paused
            ? PAUSED
            : sampled
              ? "It rolls itself back if its faults or latency are clearly worse than the stable version's."
              : "There are too few calls to compare yet. Until there are, a run of faults rolls it back."}
        </>
      }
      actions={actions}
    >
      <div className={styles.share} style={{ backgroundSize: `${percent}% 100%` }} />
      <Table
        label={`Canary against stable ${onPlatform(platform)}`}
        columns={SIDES}
        rows={rows}
        keyOf={({ side }) => side}
      />
    </Section>
  );
}

const DIFFERENCES: Column<Difference>[] = [
  { heading: "When", kind: "quiet", cell: ({ at }) => <Time at={at} /> },
  { heading: "In", cell: ({ kind }) => <Badge>{kind}</Badge> },
  {
    heading: "Message, and served against shadow",
    kind: "main",
    cell: ({ trace, text, fields }) => (
      <>
        <Link href={links.traces({ trace })} prefetch={false}>
          {text ?? "Open the trace"}
        </Link>
        {fields.map(({ path, served, candidate }) => (
          <div key={path}>
            <code>{path}</code> <Transition before={served} after={candidate} />
          </div>
        ))}
      </>
    ),
  },
];

const agreement = ({ agreed, compared }: ShadowReport["routing"]) =>
  compared === 0 ? "None compared" : `${share(agreed, compared)} of ${count(compared)}`;

export function Shadow(report: ShadowReport & { actions: ReactNode }) {
  const { platform, version, served, since, routing, results, skipped, differences, paused, actions } = report;
  return (
    <Section
      card
      title={`${paused ? "Paused shadow" : "Shadow"} ${onPlatform(platform)}: ${version} against ${served ?? "nothing"}`}
      lead={
        <>
          Started <Time at={since} />. {paused ? PAUSED : "Results are compared only for skills that read."}
        </>
      }
      actions={actions}
    >
      <Facts
        facts={[
          ["Same routing", agreement(routing)],
          ["Same result", agreement(results)],
          ["Its faults", count(results.faults)],
          ["Skipped while busy", count(skipped)],
        ]}
      />
      {differences.length > 0 && (
        <Table
          label={`Latest differences ${onPlatform(platform)}`}
          columns={DIFFERENCES}
          rows={differences}
          keyOf={({ trace, kind }) => `${trace} ${kind}`}
        />
      )}
    </Section>
  );
}
