import type { Cell, Health, Row } from "@skillway/server";
import { CircleAlert, Pin, TriangleAlert } from "lucide-react";
import Link from "next/link";
import type { KeyboardEvent } from "react";
import { counted, onPlatform, platformName, share } from "../format.ts";
import { useRight } from "../frame/rights.ts";
import { links } from "../links.ts";
import { Badge } from "../parts/badge.tsx";
import { Scroller } from "../parts/table.tsx";
import type { Editing } from "../release/change-dialog.tsx";
import styles from "./matrix.module.css";

interface MatrixProps {
  platforms: string[];
  skills: Row[];
  /** Leaves out the column of names, on a skill's own page. */
  unnamed?: true;
  onEdit(editing: Editing): void;
}

export function Matrix({ platforms, skills, unnamed, onEdit }: MatrixProps) {
  const mayRelease = useRight("release");
  return (
    <Scroller label="Versions by platform">
      <table className={styles.matrix} onKeyDown={moveFocus}>
        <thead>
          <tr>
            {!unnamed && (
              <th scope="col" className={styles.name}>
                Skill
              </th>
            )}
            {platforms.map((platform) => (
              <th key={platform} scope="col">
                {platformName(platform)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {skills.map((skill) => (
            <tr key={skill.name}>
              {!unnamed && (
                <th scope="row" className={styles.name}>
                  <Link href={links.skill({ name: skill.name })} prefetch={false}>
                    {skill.name}
                  </Link>
                  {skill.title !== skill.name && <small title={skill.title}>{skill.title}</small>}
                </th>
              )}
              {platforms.map((platform) => {
                const cell = skill.platforms[platform] ?? { pin: null, version: null };
                return (
                  <td key={platform}>
                    <button
                      type="button"
                      data-health={cell.health?.state}
                      title={cell.health && describeHealth(cell.health)}
                      aria-disabled={mayRelease ? undefined : true}
                      onClick={() => mayRelease && onEdit({ skill, platform })}
                    >
                      <span className="visually-hidden">{`${skill.name} ${onPlatform(platform)}: `}</span>
                      <CellContent {...cell} />
                      {cell.health && <span className="visually-hidden">{describeHealth(cell.health)}</span>}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function describeHealth({ state, faults, calls, unavailable }: Health): string {
  const needs = unavailable ? `. Needed, and not served: ${unavailable.join(", ")}` : "";
  return `${state}: ${counted(faults, "fault")} in ${counted(calls, "recent call")}${needs}`;
}

function CellContent({ version, pin, canary, shadow, disabled, retired, health }: Cell) {
  if (retired) return <small>Retired</small>;
  if (disabled) return <Badge tone="danger">Disabled</Badge>;
  return (
    <>
      <span className={styles.version} data-set={Boolean(pin || health || canary)}>
        {version ?? "–"}
        {health && <HealthMark state={health.state} />}
      </span>
      {health && health.state !== "healthy" && (
        <small>
          {health.unavailable
            ? `needs ${health.unavailable.join(", ")}`
            : `${share(health.faults, health.calls)} faults`}
        </small>
      )}
      {pin && (
        <small>
          <Pin role="img" aria-label="pinned to" aria-hidden={false} /> {pin}
        </small>
      )}
      {canary && (
        <Badge tone="trial">
          {canary.version} · {canary.percent}%<span className="visually-hidden"> canary</span>
        </Badge>
      )}
      {shadow && <Badge>{shadow.version} shadow</Badge>}
    </>
  );
}

/** A shape for each state, so that colour isn't the only sign. */
function HealthMark({ state }: Pick<Health, "state">) {
  return (
    <span className={styles.health} data-state={state}>
      {state === "degraded" && <TriangleAlert />}
      {state === "failing" && <CircleAlert />}
    </span>
  );
}

export function Legend() {
  return (
    <ul className={styles.legend} aria-label="Legend">
      <li>
        <Pin /> Pin
      </li>
      <li>
        <Badge tone="trial">Canary</Badge>
      </li>
      <li>
        <Badge>Shadow</Badge>
      </li>
      <li>
        <HealthMark state="healthy" /> Healthy
      </li>
      <li>
        <HealthMark state="degraded" /> From 5% faults, or a skill that it needs is off
      </li>
      <li>
        <HealthMark state="failing" /> From 25% faults, or a step that it can't do without is off
      </li>
    </ul>
  );
}

const MOVES: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function moveFocus(event: KeyboardEvent<HTMLTableElement>): void {
  const move = MOVES[event.key];
  const cell = document.activeElement?.closest<HTMLTableCellElement>("td, th");
  const row = cell?.closest("tr");
  if (!move || !cell || !row || event.altKey || event.metaKey) return;
  event.preventDefault();
  const next = event.currentTarget.rows[row.rowIndex + move[0]]?.cells[cell.cellIndex + move[1]];
  next?.querySelector<HTMLElement>("a, button")?.focus();
}
