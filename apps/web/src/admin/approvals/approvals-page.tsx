"use client";

import type { Approval, DecisionRequest, DecisionResponse } from "@skillway/server";
import { useQuery } from "@tanstack/react-query";
import { Stamp } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import { Button } from "../../ui/button.tsx";
import { queries } from "../data/queries.ts";
import { useRight } from "../frame/rights.ts";
import { links } from "../links.ts";
import { Callout } from "../parts/callout.tsx";
import { PageHeader, Section } from "../parts/layout.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { DecisionDialog } from "./decision-dialog.tsx";
import { Particulars } from "./particulars.tsx";

export function ApprovalsPage() {
  const query = useQuery(queries.approvals());
  const [deciding, setDeciding] = useState<{ approval: Approval; decision: DecisionRequest["decision"] }>();
  const [mayView, seesAll] = [useRight("view"), useRight("admin")];
  const [decided, setDecided] = useState<DecisionResponse>();

  return (
    <>
      <PageHeader
        title="Approvals"
        lead={`Requests that await ${seesAll ? "a" : "your"} decision, oldest first. Nobody can decide their own.`}
      />
      <div role="status">
        {decided && (
          <Callout tone="good">
            Request {decided.id} was {decided.decision === "approve" ? "approved" : "refused"}. The requester hears the
            outcome where they asked. {mayView && <Link href={links.runs()}>Follow it under Runs</Link>}
          </Callout>
        )}
      </div>
      <Loaded query={query}>
        {({ approvals }) =>
          approvals.length > 0 ? (
            approvals.map((approval) => (
              <Section
                key={approval.id}
                card
                title={approval.playbook ? `${approval.title}, a step of ${approval.playbook}` : approval.title}
                lead={approval.summary}
                actions={
                  <>
                    <Button onClick={() => setDeciding({ approval, decision: "refuse" })}>Refuse</Button>
                    <Button look="primary" onClick={() => setDeciding({ approval, decision: "approve" })}>
                      Approve
                    </Button>
                  </>
                }
              >
                <Particulars {...approval} />
              </Section>
            ))
          ) : (
            <Empty icon={Stamp} title="Nothing awaits approval">
              A call is listed here when its skill's manifest asks for an approval.
            </Empty>
          )
        }
      </Loaded>
      {deciding && <DecisionDialog {...deciding} onDecided={setDecided} onClose={() => setDeciding(undefined)} />}
    </>
  );
}
