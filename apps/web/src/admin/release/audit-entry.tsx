import type { AuditEntry, Json, JsonObject, PlatformStatus } from "@skillway/server";
import { ACTIONS } from "./changes.ts";
import { grouped, Transition } from "./effects.tsx";
import { describeStatus } from "./status.ts";

const VERBS = new Map([
  ["publish", "published"],
  ...Object.entries(ACTIONS).map(([action, { done }]) => [action, done] as const),
]);

export const verbOf = ({ action }: AuditEntry) => VERBS.get(action) ?? action;

const isObject = (value: Json): value is JsonObject => typeof value === "object" && value !== null;
const isStatus = (value: Json): value is PlatformStatus => isObject(value) && "pin" in value;

function describe(value: Json): string {
  if (isStatus(value)) return describeStatus(value);
  return typeof value === "string" ? value : value === null ? "no pin" : JSON.stringify(value);
}

export function BeforeAndAfter({ action, platform, before, after, effects = [], withdrawn }: AuditEntry) {
  if (action === "publish" && isObject(after)) return `${after.version}${after.held ? " · held" : ""}`;
  if (effects.length === 0 && !withdrawn) return <Transition before={describe(before)} after={describe(after)} />;
  const isPlain = effects.every((each) => each.platform === platform);
  return (
    <>
      {withdrawn && <div>Withdrew {withdrawn}</div>}
      {grouped(effects).map(({ names, ...change }) => (
        <div key={names}>
          <Transition {...change} />
          {!isPlain && <small>on {names}</small>}
        </div>
      ))}
    </>
  );
}
