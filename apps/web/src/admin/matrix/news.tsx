import type { Row } from "@skillway/server";
import Link from "next/link";
import { useState } from "react";
import { Button } from "../../ui/button.tsx";
import { links } from "../links.ts";
import { Callout } from "../parts/callout.tsx";
import { isNews, WithdrawalStory } from "../release/withdrawal.tsx";

const SHOWN_AT_FIRST = 3;

/** The last day's automatic rollbacks, newest first. */
export function News({ skills }: { skills: Row[] }) {
  const [showsAll, showAll] = useState(false);
  const news = skills
    .flatMap(({ name, automaticRollbacks }) => automaticRollbacks.filter(isNews).map((each) => ({ name, ...each })))
    .sort((a, b) => b.at - a.at);
  const shown = showsAll ? news : news.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      {shown.map(({ name, ...withdrawal }) => (
        <Callout key={`${name} ${withdrawal.platform} ${withdrawal.at}`} tone="warning">
          <Link href={links.skill({ name })}>
            <strong>{name}</strong>
          </Link>{" "}
          <WithdrawalStory {...withdrawal} />
        </Callout>
      ))}
      {shown.length < news.length && (
        <p>
          <Button onClick={() => showAll(true)}>Show all {news.length} automatic rollbacks</Button>
        </p>
      )}
    </>
  );
}
