import type { RequestGroup, SkillHint, UncoveredRequest } from "@skillway/server";
import Link from "next/link";
import { stringify } from "yaml";
import { count, counted, platformName, shortened } from "../format.ts";
import { links } from "../links.ts";
import { Time } from "../parts/layout.tsx";
import type { Column } from "../parts/table.tsx";
import styles from "./uncovered.module.css";

function Wording({ text, trace }: Pick<RequestGroup, "text" | "trace">) {
  return (
    <Link href={links.traces({ trace })} prefetch={false}>
      {text ? shortened(text) : <em>Masked</em>}
    </Link>
  );
}

function Wordings(group: RequestGroup) {
  const [commonest = group, ...others] = group.wordings;
  return (
    <>
      <Wording {...commonest} />
      {others.length > 0 && (
        <details className={styles.wordings}>
          <summary>{counted(others.length, "other wording")}</summary>
          <ul>
            {others.map((wording) => (
              <li key={wording.text}>
                <Wording {...wording} /> {wording.count > 1 && `× ${count(wording.count)}`}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

/** As they are written in a manifest. */
function Examples({ wordings }: RequestGroup) {
  return (
    <pre className={styles.examples}>{stringify({ examples: wordings.map(({ text }) => text) }, { lineWidth: 0 })}</pre>
  );
}

function SkillLink({ skill }: { skill: string }) {
  return (
    <Link href={links.skill({ name: skill })} prefetch={false}>
      {skill}
    </Link>
  );
}

const SKILL: Column<SkillHint> = {
  heading: "Skill",
  cell: ({ skill }) => (
    <strong>
      <SkillLink skill={skill} />
    </strong>
  ),
};
const wordings = (heading: string): Column<RequestGroup> => ({
  heading,
  kind: "main",
  cell: (group) => <Wordings {...group} />,
});
const DEMAND: Column<RequestGroup>[] = [
  { heading: "Asked", kind: "number", cell: (group) => count(group.count) },
  { heading: "People", kind: "number", cell: ({ callers }) => count(callers) },
  { heading: "Platforms", kind: "quiet", cell: ({ platforms }) => platforms.map(platformName).join(", ") },
];
const LAST: Column<RequestGroup> = { heading: "Last asked", kind: "quiet", cell: ({ lastAt }) => <Time at={lastAt} /> };

export const UNCOVERED: Column<UncoveredRequest>[] = [
  wordings("Request"),
  ...DEMAND,
  {
    heading: "Nearest skill",
    kind: "quiet",
    labelled: true,
    cell: ({ nearest }) =>
      nearest && (
        <>
          <SkillLink skill={nearest.skill} /> {nearest.score.toFixed(2)}
        </>
      ),
  },
  { heading: "Gap in the documents of", kind: "quiet", labelled: true, cell: ({ gapIn }) => gapIn.join(", ") },
  LAST,
];
export const FORBIDDEN: Column<SkillHint>[] = [SKILL, wordings("Request"), ...DEMAND, LAST];
export const LEFT_OUT: Column<SkillHint>[] = [SKILL, wordings("Part"), ...DEMAND, LAST];
export const PICKED: Column<SkillHint>[] = [
  SKILL,
  { heading: "Examples to add", kind: "main", cell: (group) => <Examples {...group} /> },
  ...DEMAND,
  LAST,
];
