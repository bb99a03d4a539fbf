import type { PlatformChange } from "@skillway/server";
import { ArrowRight } from "lucide-react";
import { platformName } from "../format.ts";
import { Callout } from "../parts/callout.tsx";
import styles from "./change-dialog.module.css";
import type { Preview } from "./changes.ts";
import { describeStatus } from "./status.ts";

export function Effects({ changed, effects, withdrawn, warnings, objection }: Preview) {
  if (!changed) return <p>Nothing. This is the current setting.</p>;
  return (
    <>
      {withdrawn && <strong>Withdraws {withdrawn}.</strong>}
      {effects.length === 0 && <p>No platform will serve anything different for now.</p>}
      <ul className={styles.effects}>
        {grouped(effects).map(({ names, before, after }) => (
          <li key={names}>
            <strong>{names}</strong>
            <Transition before={before} after={after} />
          </li>
        ))}
      </ul>
      {(warnings.length === 0 && objection ? [objection] : warnings).map((warning) => (
        <Callout key={warning} tone="warning">
          {warning}
        </Callout>
      ))}
    </>
  );
}

/** Platforms that change alike share a line. */
export function grouped(effects: PlatformChange[]) {
  const alike = new Map<string, { before: string; after: string; names: string }>();
  for (const effect of effects) {
    const [before, after] = [describeStatus(effect.before), describeStatus(effect.after)];
    const names = [alike.get(`${before}\n${after}`)?.names ?? [], platformName(effect.platform)].flat().join(", ");
    alike.set(`${before}\n${after}`, { before, after, names });
  }
  return [...alike.values()];
}

export function Transition({ before, after }: { before: string; after: string }) {
  return (
    <span className={styles.transition}>
      <span>{before}</span>
      <ArrowRight role="img" aria-label="becomes" aria-hidden={false} />
      <span>{after}</span>
    </span>
  );
}
