import type { RunView } from "@skillway/server";
import Link from "next/link";
import { duration, personName, platformName } from "../format.ts";
import { links } from "../links.ts";
import { Callout } from "../parts/callout.tsx";
import { Facts, Time } from "../parts/layout.tsx";
import styles from "./runs.module.css";
import { isDecision, RunStatus, StepStatus } from "./status.tsx";
import { StepGraph } from "./step-graph.tsx";

export function RunDetail({ run }: { run: RunView }) {
  const { skill, version, requester, platform, startedAt, workedMs, approvals, grants, steps, error } = run;
  const shortfalls = [
    ...steps.flatMap(({ id, failed }) =>
      failed.map(({ item, ...failure }) => ({ ...failure, of: item ? `${id}, ${item}` : id })),
    ),
    ...run.undelivered.map(({ step = skill, ...failure }) => ({ ...failure, of: step })),
  ].map((shortfall, key) => ({ ...shortfall, key }));
  const lostBy = (id: string) => run.undelivered.filter(({ step }) => step === id).length;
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
        <Callout tone={isDecision(error) ? "plain" : "danger"}>
          {error.message} ({error.code})
        </Callout>
      )}
      {steps.length > 0 && (
        <StepGraph steps={steps}>{(step) => <StepStatus {...step} lost={lostBy(step.id)} />}</StepGraph>
      )}
      {shortfalls.length > 0 && (
        <ul aria-label="What wasn't done" className={styles.detail}>
          {shortfalls.map(({ key, of, code, message }) => (
            <li key={key}>
              <strong>{of}:</strong> {message} ({code})
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
