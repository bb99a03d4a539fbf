import type { RunView } from "@skillway/server";
import Link from "next/link";
import { duration, personName, platformName } from "../format.ts";
import { links } from "../links.ts";
import { Callout } from "../parts/callout.tsx";
import { Facts, Time } from "../parts/layout.tsx";
import styles from "./runs.module.css";
import { RunStatus, StepStatus } from "./status.tsx";
import { StepGraph } from "./step-graph.tsx";

export function RunDetail({ run }: { run: RunView }) {
  const { skill, version, requester, platform, startedAt, workedMs, approvals, grants, steps, error } = run;
  const failures = steps.flatMap(({ id, failed }) =>
    failed.map((failure, index) => ({ ...failure, step: id, key: `${id} ${index}` })),
  );
  return (
    <div className={styles.detail}>
      <Facts
        facts={[
          ["Status", <RunStatus key="status" {...run} />],
          ["Skill", `${skill} ${version}`],
          ["Asked by", `${personName(requester)} on ${platformName(platform)}`],
          ["Started", <Time key="started" at={startedAt} exact />],
          ["Working time", duration(workedMs)],
        ]}
      />
      {approvals.length > 0 && (
        <Callout tone="warning">
          It awaits a decision on <Link href={links.approvals()}>request {approvals.join(", ")}</Link>.
        </Callout>
      )}
      {grants.map(({ id, by, at }) => (
        <Callout key={id} tone="good">
          {personName(by)} approved request {id} on <Time at={Date.parse(at)} exact />.
        </Callout>
      ))}
      {error && (
        <Callout tone="danger">
          {error.message} ({error.code})
        </Callout>
      )}
      {steps.length > 0 && <StepGraph steps={steps}>{(step) => <StepStatus {...step} />}</StepGraph>}
      {failures.length > 0 && (
        <ul aria-label="Failed calls" className={styles.detail}>
          {failures.map(({ key, step, item, code, message }) => (
            <li key={key}>
              <strong>{item ? `${step}, ${item}` : step}:</strong> {message} ({code})
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
