import { useInfiniteQuery } from "@tanstack/react-query";
import { Button } from "../../ui/button.tsx";
import { queries } from "../data/queries.ts";
import { onPlatform } from "../format.ts";
import { Callout } from "../parts/callout.tsx";
import { Time } from "../parts/layout.tsx";
import { verbOf } from "./audit-entry.tsx";

export function Conflict({ skill, onLookAgain }: { skill: string; onLookAgain(): void }) {
  const audit = useInfiniteQuery({ ...queries.audit({ skill, limit: 1 }), gcTime: 0 });
  const latest = audit.data?.pages[0]?.entries[0];
  return (
    <Callout tone="danger" action={<Button onClick={onLookAgain}>Review again</Button>}>
      <strong>This skill changed while you were editing.</strong> Your change wasn't made.{" "}
      {latest && (
        <>
          {latest.actorName ?? latest.actor} {verbOf(latest)} {skill}
          {latest.platform && ` ${onPlatform(latest.platform)}`} <Time at={latest.at} />.
        </>
      )}
    </Callout>
  );
}
