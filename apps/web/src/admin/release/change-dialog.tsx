import type { Row } from "@skillway/server";
import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { queries } from "../data/queries.ts";
import { statusOf } from "../data/request.ts";
import { onPlatform } from "../format.ts";
import { Callout } from "../parts/callout.tsx";
import { Segments, TextField } from "../parts/fields.tsx";
import styles from "./change-dialog.module.css";
import {
  ACTIONS,
  type Action,
  actionsOn,
  type Draft,
  firstDraft,
  isComplete,
  previewChange,
  sendChange,
  versionFor,
} from "./changes.ts";
import { Conflict } from "./conflict.tsx";
import { DraftFields } from "./draft-fields.tsx";
import { Effects } from "./effects.tsx";

export interface Editing {
  /** The skill as the admin saw it on opening the dialog. */
  skill: Row;
  platform: string;
  /** Without it, every action on the platform is offered. */
  action?: Action;
  /** The trial whose card it was opened from. */
  trial?: { version: string; percent?: number };
}

/** Every release action goes through here: the server previews it, and makes it only on the revision previewed. */
export function ChangeDialog({ skill, platform, action, trial, onClose }: Editing & { onClose(): void }) {
  const client = useQueryClient();
  const [seen, setSeen] = useState(skill);
  const [draft, setDraft] = useState<Draft>(() => {
    const first = firstDraft(skill, platform, action);
    return { ...first, version: trial?.version ?? first.version, percent: String(trial?.percent ?? first.percent) };
  });
  const [reason, setReason] = useState("");
  const [forced, setForced] = useState(false);

  const preview = useQuery({
    queryKey: ["preview", seen.name, seen.revision, draft],
    queryFn: () => previewChange(seen, draft),
    enabled: isComplete(draft),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const apply = useMutation({
    mutationFn: () => sendChange(seen, draft, { force: forced, reason: reason.trim() }),
    async onSuccess() {
      await client.invalidateQueries({ predicate: ({ queryKey }) => String(queryKey[0]).startsWith("/admin/") });
      onClose();
    },
  });
  const lookAgain = useMutation({
    mutationFn: () => client.fetchQuery(queries.skill(seen.name)),
    onSuccess(latest) {
      setSeen(latest);
      // A rollback keeps to the version that its preview named, whatever has become of it.
      edit({ version: (!preview.isPlaceholderData && preview.data?.withdrawn) || draft.version });
    },
  });

  function edit(fields: Partial<Draft>) {
    setDraft((draft) => ({ ...draft, ...fields }));
    setForced(false);
    apply.reset();
  }

  const error = lookAgain.error ?? apply.error ?? (apply.isIdle ? preview.error : null);
  const shown = isComplete(draft) && !preview.error ? preview.data : undefined;
  const inConflict = statusOf(error) === 409;
  const ready =
    shown?.changed && !preview.isPlaceholderData && (forced || !shown.objection) && !inConflict && !apply.isPending;
  const { label, meaning } = ACTIONS[draft.action];
  const where = platform === "default" ? "" : onPlatform(platform);
  const offered = [...new Set([...actionsOn(seen, platform), draft.action])];

  return (
    <Dialog
      title={action ? `${label}: ${seen.name} ${where}` : `${seen.name} ${onPlatform(platform)}`}
      onClose={onClose}
    >
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (ready) apply.mutate();
        }}
      >
        {!action && (
          <Segments
            label="Action"
            value={draft.action}
            options={offered.map((each) => [each, ACTIONS[each].label])}
            onChange={(action) => edit({ action, version: versionFor(action, seen, platform) })}
          />
        )}
        <p>{meaning}</p>
        <DraftFields skill={seen} draft={draft} onEdit={edit} />

        <div className={styles.preview} aria-live="polite" aria-busy={preview.isFetching}>
          <h3>What will change</h3>
          {inConflict ? (
            <Conflict skill={seen.name} onLookAgain={() => lookAgain.mutate()} />
          ) : (
            <>
              {shown && <Effects {...shown} />}
              {error && <Callout tone="danger">{error.message}</Callout>}
              {!shown && !error && <p>{isComplete(draft) ? "Checking…" : "Fill in the above to see."}</p>}
            </>
          )}
          {shown?.objection && !inConflict && (
            <label>
              <input type="checkbox" checked={forced} onChange={({ target }) => setForced(target.checked)} /> I
              understand. Go ahead anyway.
            </label>
          )}
        </div>

        <TextField label="Reason" placeholder="Optional, for the audit log" value={reason} onChange={setReason} />
        <div className={styles.buttons}>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" disabled={!ready}>
            {draft.action === "canary" || draft.action === "shadow" ? `Set ${draft.action}` : label}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
