"use client";

import type { Figures, StatisticsResponse } from "@skillway/server";
import { useQuery } from "@tanstack/react-query";
import { ChartLine } from "lucide-react";
import Link from "next/link";
import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { queries } from "../data/queries.ts";
import { useSettled } from "../data/use-settled.ts";
import { capitalised, count, duration, money, platformName, share } from "../format.ts";
import { links } from "../links.ts";
import { Controls, Segments, Select } from "../parts/fields.tsx";
import { PlatformSelect, SkillFilter } from "../parts/filters.tsx";
import { Facts, PageHeader, Section } from "../parts/layout.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import styles from "./charts.module.css";
import { Comparison, Plots } from "./plots.tsx";
import { StepFigures } from "./step-figures.tsx";

const RANGES = [
  ["24h", "24 hours"],
  ["7d", "7 days"],
  ["30d", "30 days"],
] as const;

const optional = parseAsString.withDefault("");
const ADDRESS = {
  range: parseAsStringLiteral(RANGES.map(([range]) => range)).withDefault("24h"),
  skill: optional,
  version: optional,
  platform: optional,
  by: optional,
};

const FIGURES: [heading: string, say: (figures: Figures) => string][] = [
  ["Requests", ({ requests }) => count(requests)],
  ["Completed", ({ completed, requests }) => share(completed, requests)],
  ["Checked first", ({ checked, requests }) => share(checked, requests)],
  ["Part left out", ({ leftOut, requests }) => share(leftOut, requests)],
  ["Thumbs up", ({ thumbsUp, thumbsDown }) => share(thumbsUp, thumbsUp + thumbsDown)],
  ["Fault rate", ({ faults, calls }) => share(faults, calls)],
  ["Timeouts", ({ timeouts }) => count(timeouts)],
  ["p95", ({ p95 }) => duration(p95)],
  ["Tokens", ({ tokens }) => count(tokens)],
  ["Cost", ({ cost }) => (cost > 0 ? money(cost) : "–")],
];

export function ChartsPage() {
  const [address, set] = useQueryStates(ADDRESS);
  const { range, skill, platform } = address;
  // Versions belong to a skill.
  const [version, by] = skill ? [address.version, address.by] : ["", address.by.replace("version", "")];
  const filters = useSettled({ range, skill, version, platform, by });
  const query = useQuery(queries.statistics(filters));
  const versions = useQuery(queries.catalogue()).data?.skills.find(({ name }) => name === skill)?.versions;
  const splits = [skill ? "version" : "skill", "platform"].map((each) => [each, capitalised(each)] as const);

  return (
    <>
      <PageHeader
        title="Charts"
        lead="Whether skills help, whether they hold up, and what they cost."
        actions={<Segments label="Period" value={range} options={RANGES} onChange={(range) => set({ range })} />}
      />
      <Controls>
        <SkillFilter value={skill} onChange={(skill) => set({ skill, version: "", by: by === "platform" ? by : "" })} />
        {versions && (
          <Select<string>
            label="Version"
            value={version}
            options={[["", "All versions"], ...versions.map((each) => [each.version, each.version] as const)]}
            onChange={(version) => set({ version })}
          />
        )}
        <PlatformSelect any="All platforms" value={platform} onChange={(platform) => set({ platform })} />
        <Select<string>
          label="Compare by"
          value={by}
          options={[["", "Nothing"], ...splits]}
          onChange={(by) => set({ by })}
        />
      </Controls>
      <Loaded query={query}>
        {(report) =>
          report.total.requests + report.total.calls === 0 ? (
            <Empty icon={ChartLine} title="No requests in this period">
              Try a longer period or fewer filters. What is tried in the playground isn't counted.
            </Empty>
          ) : (
            <>
              <div className={styles.totals}>
                <Facts facts={FIGURES.map(([heading, say]) => [heading, say(report.total)])} />
              </div>
              {filters.by && report.groups.length > 0 && <Groups report={report} filters={filters} />}
              <StepFigures steps={report.total.steps} />
              <Plots {...report} />
            </>
          )
        }
      </Loaded>
    </>
  );
}

function Groups({ report, filters }: { report: StatisticsResponse; filters: Record<keyof typeof ADDRESS, string> }) {
  const { by } = filters;
  const nameOf = (key: string) => (by === "platform" ? platformName(key) : key);
  const narrowedTo = (key: string) => links.charts({ ...filters, [by]: key, by: by === "skill" ? "version" : "" });
  const columns: Column<StatisticsResponse["groups"][number]>[] = [
    { heading: capitalised(by), kind: "main", cell: ({ key }) => <Link href={narrowedTo(key)}>{nameOf(key)}</Link> },
    ...FIGURES.map(([heading, say]) => ({
      heading,
      kind: "number" as const,
      cell: ({ total }: { total: Figures }) => say(total),
    })),
  ];
  return (
    <Section title={`By ${by}`} lead={report.groups.length > 5 && "The lines show the five busiest."}>
      <Comparison {...report} nameOf={nameOf} />
      <Table label={`Figures by ${by}`} columns={columns} rows={report.groups} keyOf={({ key }) => key} />
    </Section>
  );
}
