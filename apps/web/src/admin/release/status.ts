import type { PlatformStatus } from "@skillway/server";

/** A platform's release in a few words: "1.2.0 · pin ^1 · canary 2.0.0 at 5%". */
export function describeStatus({ version, pin, canary, shadow, disabled, retired }: PlatformStatus): string {
  const parts = [
    retired ? "retired" : disabled ? "disabled" : (version ?? "not served"),
    pin && (pin === version ? "pinned" : `pin ${pin}`),
    canary && `canary ${canary.version} at ${canary.percent}%`,
    shadow && `shadow ${shadow.version}`,
  ];
  return parts.filter(Boolean).join(" · ");
}
