import type { PlatformStatus, Row } from "@skillway/server";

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

/** A skill's versions as the choices of a list, each with what sets it apart on the platform. */
export function versionChoices({ versions, platforms }: Row, platform: string): [version: string, label: string][] {
  const { version: served, canary, shadow } = platforms[platform] ?? {};
  const uses = new Map([
    [served, "served now"],
    [canary?.version, "canary"],
    [shadow?.version, "shadow"],
  ]);
  return versions.map(({ version, withdrawnOn }) => {
    const mark = withdrawnOn?.includes(platform) ? "withdrawn" : uses.get(version);
    return [version, mark ? `${version} (${mark})` : version];
  });
}
