import { ArrowRight } from "lucide-react";
import { platformName } from "../format.ts";
import { Callout } from "../parts/callout.tsx";
import styles from "./change-dialog.module.css";
import type { Preview } from "./changes.ts";
import { describeStatus } from "./status.ts";

export function Effects({ changed, effects, warnings, objection }: Preview) {
  if (!changed) return <p>Nothing. This is the current setting.</p>;

  // Platforms that change alike share a line.
  const alike = new Map<string, { before: string; after: string; names: string[] }>();
  for (const effect of effects) {
    const [before, after] = [describeStatus(effect.before), describeStatus(effect.after)];
    const line = alike.get(`${before}\n${after}`) ?? { before, after, names: [] };
    alike.set(`${before}\n${after}`, { ...line, names: [...line.names, platformName(effect.platform)] });
  }
  return (
    <>
      {effects.length === 0 && <p>No platform will serve anything different for now.</p>}
      <ul className={styles.effects}>
        {[...alike].map(([key, { names, before, after }]) => (
          <li key={key}>
            <strong>{names.join(", ")}</strong>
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

export function Transition({ before, after }: { before: string; after: string }) {
  return (
    <span className={styles.transition}>
      <span>{before}</span>
      <ArrowRight role="img" aria-label="becomes" aria-hidden={false} />
      <span>{after}</span>
    </span>
  );
}
