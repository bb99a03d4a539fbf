import type { JsonObject } from "@skillway/server";
import { structuredPatch } from "diff";
import { useMemo } from "react";
import { stringify } from "yaml";
import { Callout } from "../parts/callout.tsx";
import { Scroller } from "../parts/table.tsx";
import styles from "./skill.module.css";

/** In ms. Two large manifests with little in common would hold up the page. */
const PATIENCE = 1000;

const yamlOf = (manifest: JsonObject) => stringify(manifest, { lineWidth: 0 });

/** Runs of lines, each line led by `+`, `-` or a space. */
function hunksOf(before: JsonObject | undefined, after: JsonObject) {
  const lines = yamlOf(after).trimEnd().split("\n");
  if (!before) return [{ newStart: 1, lines: lines.map((line) => ` ${line}`) }];
  return structuredPatch("", "", yamlOf(before), yamlOf(after), "", "", { context: 3, timeout: PATIENCE })?.hunks;
}

export function ManifestDiff({ before, after }: { before: JsonObject | undefined; after: JsonObject }) {
  const hunks = useMemo(() => hunksOf(before, after), [before, after]);
  if (!hunks) return <Callout tone="plain">These two differ too much to compare. Show each on its own.</Callout>;
  if (hunks.length === 0) return <Callout tone="plain">The two manifests are the same.</Callout>;
  return (
    <Scroller label={before ? "Differences between the manifests" : "The manifest"}>
      {hunks.map(({ newStart, lines }) => (
        <pre key={newStart} className={styles.hunk}>
          {lines.map((line, index) => {
            const Line = line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span";
            return <Line key={index}>{`${line.charAt(0)} ${line.slice(1)}`}</Line>;
          })}
        </pre>
      ))}
    </Scroller>
  );
}
