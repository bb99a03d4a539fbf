import type { Figures, StepState } from "@skillway/server";
import { count } from "../format.ts";
import { Section } from "../parts/layout.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { STEP_STATES } from "../runs/status.tsx";

const ENDINGS: StepState[] = ["done", "partial", "failed", "skipped", "not-run"];

const COLUMNS: Column<[id: string, runs: Record<string, number>]>[] = [
  { heading: "Step", kind: "main", cell: ([id]) => id },
  ...ENDINGS.map((state) => ({
    heading: STEP_STATES[state][0],
    kind: "number" as const,
    cell: ([, runs]: [string, Record<string, number>]) => count(runs[state] ?? 0),
  })),
];

/** Where a playbook's runs fall short. */
export function StepFigures({ steps }: Pick<Figures, "steps">) {
  const rows = Object.entries(steps);
  if (rows.length === 0) return null;
  return (
    <Section title="Steps" lead="How each step ended, in the runs that are over.">
      <Table label="Figures by step" columns={COLUMNS} rows={rows} keyOf={([id]) => id} />
    </Section>
  );
}
