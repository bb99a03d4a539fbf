import { type ReactNode, useMemo } from "react";
import { Scroller } from "../parts/table.tsx";
import { BOX, type Linked, layOutSteps } from "./layout-steps.ts";
import styles from "./runs.module.css";

interface Props<Step> {
  steps: readonly Step[];
  /** The last line of a step's box. */
  children(step: Step): ReactNode;
}

export function StepGraph<Step extends Linked & { skill: string }>({ steps, children }: Props<Step>) {
  const { boxes, edges, width, height } = useMemo(() => layOutSteps(steps), [steps]);
  return (
    <Scroller label="Graph of the steps">
      <div className={styles.graph} style={{ width, height }}>
        <svg {...{ width, height }} aria-hidden="true">
          {edges.map((path) => (
            <path key={path} d={path} />
          ))}
        </svg>
        <ol>
          {boxes.map(({ step, left, top }) => (
            <li key={step.id} style={{ ...BOX, left, top }} data-follows={step.needs.length > 0}>
              <strong title={step.id}>{step.id}</strong>
              <small title={step.skill}>{step.skill}</small>
              {step.needs.length > 0 && <span className="visually-hidden">after {step.needs.join(" and ")}</span>}
              <div>{children(step)}</div>
            </li>
          ))}
        </ol>
      </div>
    </Scroller>
  );
}
