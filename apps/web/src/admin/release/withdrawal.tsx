import type { Withdrawal } from "@skillway/server";
import { onPlatform } from "../format.ts";
import { Time } from "../parts/layout.tsx";

const DAY = 86_400_000;

/** A rollback that nobody asked for, and that an admin may not have heard of yet. */
export const isNews = ({ actor, at }: Withdrawal) => actor === "auto-rollback" && Date.now() - at < DAY;

export function WithdrawalStory({ version, platform, actor, actorName = actor, at, reason }: Withdrawal) {
  const where = platform === "default" ? "everywhere" : onPlatform(platform);
  return (
    <>
      <strong>
        {version} {actor === "auto-rollback" ? "rolled itself back" : `was rolled back by ${actorName}`} {where}
      </strong>{" "}
      <Time at={at} />. {reason}
    </>
  );
}
