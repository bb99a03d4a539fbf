import type { GraphStep } from "@skillway/server";
import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useState } from "react";
import { queries } from "../data/queries.ts";
import { duration } from "../format.ts";
import { links } from "../links.ts";
import { Badge } from "../parts/badge.tsx";
import { Controls, Select } from "../parts/fields.tsx";
import { Section } from "../parts/layout.tsx";
import { Loaded } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { StepGraph } from "../runs/step-graph.tsx";
import styles from "./skill.module.css";

const FALLBACK = "fallback";

const COLUMNS: Column<GraphStep>[] = [
  { heading: "Step", cell: ({ id }) => id },
  {
    heading: "Skill",
    cell: ({ skill }) => (
      <Link href={links.skill({ name: skill })} prefetch={false}>
        {skill}
      </Link>
    ),
  },
  { heading: "Runs", kind: "main", cell: (step) => <Occasion {...step} /> },
  { heading: "On failure", cell: ({ onError }) => (onError === "stop" ? "Stops the run" : "Carries on") },
];

/** `versions` are those that are playbooks, the highest first. */
export function Steps({ name, versions }: { name: string; versions: string[] }) {
  const [version, setVersion] = useState(versions[0] ?? "");
  const query = useQuery(queries.graph(name, version));
  return (
    <>
      <Controls>
        <Select label="Version" value={version} options={versions.map((each) => [each, each])} onChange={setVersion} />
      </Controls>
      <Loaded query={query}>
        {({ steps, concurrency, deadlineMs }) => (
          <Section title="Steps" lead={`Up to ${concurrency} calls at once, within ${duration(deadlineMs)}.`}>
            <StepGraph steps={steps}>
              {({ id, when, foreach }) => (
                <>
                  {id === FALLBACK && <Badge tone="warning">On failure</Badge>}
                  {when !== undefined && <Badge tone="trial">If</Badge>}
                  {foreach !== undefined && <Badge tone="trial">For each</Badge>}
                </>
              )}
            </StepGraph>
            <Table label="Steps" columns={COLUMNS} rows={steps} keyOf={({ id }) => id} />
          </Section>
        )}
      </Loaded>
    </>
  );
}

function Occasion({ id, needs, when, foreach }: GraphStep) {
  const start = needs.length > 0 ? `After ${needs.join(" and ")}` : "At the start";
  return (
    <div className={styles.lines}>
      {id === FALLBACK ? "When the run has stopped early" : start}
      {when !== undefined && (
        <small>
          if <code>{when}</code>
        </small>
      )}
      {foreach !== undefined && (
        <small>
          for each of <code>{typeof foreach === "string" ? foreach : JSON.stringify(foreach)}</code>
        </small>
      )}
    </div>
  );
}
