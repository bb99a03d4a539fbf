import type { Row } from "@skillway/server";
import { Button } from "../../ui/button.tsx";
import { Controls, Field, Select, TextField } from "../parts/fields.tsx";
import type { Draft } from "./changes.ts";
import { versionChoices } from "./status.ts";

const SHORTCUTS = 4;

interface DraftFieldsProps {
  skill: Row;
  draft: Draft;
  onEdit(fields: Partial<Draft>): void;
}

export function DraftFields({ skill, draft, onEdit }: DraftFieldsProps) {
  const { action, platform, range, version, percent } = draft;

  if (action === "pin") {
    const versions = skill.versions.flatMap((each) => (each.withdrawnOn?.includes(platform) ? [] : each.version));
    return (
      <Controls>
        <TextField
          label="Version or range"
          placeholder="Such as ^1.0.0"
          value={range}
          onChange={(range) => onEdit({ range })}
        />
        {versions.slice(0, SHORTCUTS).map((each) => (
          <Button key={each} onClick={() => onEdit({ range: each })}>
            {each}
          </Button>
        ))}
      </Controls>
    );
  }
  if (action !== "canary" && action !== "shadow" && action !== "promote") return null;

  return (
    <Controls>
      <Select
        label="Version"
        value={version}
        options={versionChoices(skill, platform)}
        onChange={(version) => onEdit({ version })}
      />
      {action === "canary" && (
        <Field label="Percent of callers">
          {(control) => (
            <input
              {...control}
              type="number"
              min={0}
              max={100}
              step="any"
              value={percent}
              onChange={({ target }) => onEdit({ percent: target.value })}
            />
          )}
        </Field>
      )}
    </Controls>
  );
}
