import type { SkillResponse, VersionDetail } from "@skillway/server";
import { parseAsString, useQueryStates } from "nuqs";
import { platformName } from "../format.ts";
import { Badge } from "../parts/badge.tsx";
import { Callout } from "../parts/callout.tsx";
import { Controls, Select } from "../parts/fields.tsx";
import { Inline, Section, Time } from "../parts/layout.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { ManifestDiff } from "./manifest-diff.tsx";

const TONES = { active: "good", held: "plain", withdrawn: "danger" } as const;

export function Versions({ skill: { versions, platforms } }: { skill: SkillResponse }) {
  const [chosen, set] = useQueryStates({ version: parseAsString, base: parseAsString });
  const to = versions.find(({ version }) => version === chosen.version) ?? versions[0];
  if (!to) return null;
  const below = versions[versions.indexOf(to) + 1];
  const from = chosen.base === null ? below : versions.find(({ version }) => version === chosen.base);
  const options = versions.map(({ version }) => [version, version] as const);

  function uses({ version }: VersionDetail): string {
    const names = Object.entries(platforms).flatMap(([platform, cell]) => {
      const name = platformName(platform);
      if (cell.canary?.version === version) return `${name} (${cell.canary.percent}%)`;
      return cell.shadow?.version === version ? `${name} (shadow)` : cell.version === version ? name : [];
    });
    return names.length > 0 ? names.join(", ") : "Not served";
  }

  const columns: Column<VersionDetail>[] = [
    { heading: "Version", cell: ({ version }) => <strong>{version}</strong> },
    { heading: "State", cell: (version) => <States {...version} /> },
    { heading: "Served on", kind: "main", cell: uses },
    { heading: "Effect", kind: "quiet", cell: ({ effect }) => effect },
    { heading: "Bundle", kind: "quiet", cell: ({ hash }) => <code title={hash}>{hash.slice(0, 10)}</code> },
    { heading: "Published", kind: "quiet", cell: ({ publishedAt }) => <Time at={publishedAt} /> },
  ];

  return (
    <>
      <Table label="Versions" columns={columns} rows={versions} keyOf={({ version }) => version} />
      <Section title="Manifest">
        <Controls>
          <Select
            label="Version"
            value={to.version}
            options={options}
            onChange={(version) => set({ version, base: null })}
          />
          <Select<string>
            label="Compared with"
            value={from?.version ?? "none"}
            options={[["none", "Nothing: show it all"], ...options]}
            onChange={(base) => set({ base })}
          />
        </Controls>
        {to.breaking.length > 0 && (
          <Callout tone="warning">
            <strong>
              What {to.version} breaks for callers of {below?.version}
            </strong>
            {to.breaking.map((change) => (
              <div key={change}>{change}</div>
            ))}
          </Callout>
        )}
        <ManifestDiff before={from?.manifest} after={to.manifest} />
      </Section>
    </>
  );
}

/** The state by default, and each platform that differs from it. */
function States({ state, states }: VersionDetail) {
  return (
    <Inline>
      <Badge tone={TONES[state]}>{state}</Badge>
      {Object.entries(states)
        .filter(([, own]) => own !== state)
        .map(([platform, own]) => (
          <Badge key={platform} tone={TONES[own]}>
            {own} on {platformName(platform)}
          </Badge>
        ))}
    </Inline>
  );
}
