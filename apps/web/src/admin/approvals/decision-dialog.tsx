import type { Approval, DecisionRequest, DecisionResponse } from "@skillway/server";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { queries } from "../data/queries.ts";
import { request } from "../data/request.ts";
import { Callout } from "../parts/callout.tsx";
import { Select, TextField } from "../parts/fields.tsx";
import styles from "../release/change-dialog.module.css";
import { Particulars } from "./particulars.tsx";

interface Props {
  approval: Approval;
  decision: DecisionRequest["decision"];
  onDecided(response: DecisionResponse): void;
  onClose(): void;
}

export function DecisionDialog({ approval, decision, onDecided, onClose }: Props) {
  const client = useQueryClient();
  const { data: access } = useQuery(queries.access());
  const [reason, setReason] = useState("");
  const [email, setEmail] = useState("");
  const [role, setRole] = useState("");
  // The admin token is nobody, so its holder says who decides.
  const rolesToName = access?.admitted && access.by === "token" ? access.roles : undefined;

  const decide = useMutation({
    mutationFn() {
      const approver = { id: email.trim(), email: email.trim(), roles: role ? [role] : [] };
      const body: DecisionRequest = { decision, reason, ...(rolesToName && { approver }) };
      return request<DecisionResponse>(`/admin/approvals/${approval.id}`, { method: "POST", body });
    },
    onSettled: () => client.invalidateQueries(queries.approvals()),
    onSuccess(response) {
      onDecided(response);
      onClose();
    },
  });
  const ready = !decide.isPending && (!rolesToName || email.trim() !== "");
  const verb = decision === "approve" ? "Approve" : "Refuse";

  return (
    <Dialog title={`${verb}: ${approval.title}`} onClose={onClose}>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (ready) decide.mutate();
        }}
      >
        {approval.summary && <p>{approval.summary}</p>}
        <Particulars {...approval} />
        {rolesToName && (
          <>
            <TextField
              label="Your email address"
              hint="The admin token names nobody, so say who decides."
              value={email}
              onChange={setEmail}
            />
            <Select<string>
              label="Your role"
              value={role}
              options={[["", "Those that the address holds"], ...rolesToName.map((each) => [each, each] as const)]}
              onChange={setRole}
            />
          </>
        )}
        {decision === "refuse" && (
          <TextField
            label="Reason"
            placeholder="Optional. The requester sees it."
            value={reason}
            onChange={setReason}
          />
        )}
        {decide.error && <Callout tone="danger">{decide.error.message}</Callout>}
        <div className={styles.buttons}>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" disabled={!ready}>
            {verb}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
