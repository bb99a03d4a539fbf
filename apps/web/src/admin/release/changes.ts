import type { Change, ChangeQuery, ChangeResponse, Row } from "@skillway/server";
import { skillPath } from "../data/queries.ts";
import { type Request, request, statusOf } from "../data/request.ts";

export type Action = Change["action"];

/** A change as it is being filled in. Each action reads the fields that it needs. */
export interface Draft {
  action: Action;
  platform: string;
  range: string;
  /** For a rollback: the one that was to go when the admin chose it, if that was known. */
  version: string;
  percent: string;
}

export const ACTIONS: Record<Action, { label: string; meaning: string; done: string }> = {
  pin: { label: "Pin", done: "pinned", meaning: "Serves the highest active version within a range." },
  unpin: { label: "Unpin", done: "unpinned", meaning: "Follows the default pin, or else the highest active version." },
  canary: {
    label: "Canary",
    done: "set a canary of",
    meaning: "Serves a version to a share of callers. It rolls itself back if it does worse than the stable version.",
  },
  "stop-canary": {
    label: "Stop canary",
    done: "stopped the canary of",
    meaning: "Ends the canary. Its version stays held.",
  },
  shadow: {
    label: "Shadow",
    done: "set a shadow of",
    meaning: "Gives a version real traffic out of sight, and compares it with the served one. No reply changes.",
  },
  "stop-shadow": {
    label: "Stop shadow",
    done: "stopped the shadow of",
    meaning: "Ends the shadow. Its version stays held.",
  },
  promote: { label: "Promote", done: "promoted", meaning: "Activates a version, pins it, and serves it to everyone." },
  rollback: {
    label: "Roll back",
    done: "rolled back",
    meaning: "Withdraws the canary, or else the served version, and restores the previous pin.",
  },
  disable: { label: "Disable", done: "disabled", meaning: "The kill switch: nothing is served until you enable it." },
  enable: { label: "Enable", done: "enabled", meaning: "Serves the skill again." },
  retire: {
    label: "Retire",
    done: "retired",
    meaning: "Takes the skill out of use everywhere and keeps its history. People who ask for it are told so.",
  },
  restore: { label: "Restore", done: "restored", meaning: "Brings a retired skill back." },
};

/** What makes sense to do on a platform as it stands. Whether it is allowed is for the server to say. */
export function actionsOn({ retired, platforms, versions }: Row, platform: string): [Action, ...Action[]] {
  if (retired) return ["restore"];
  const { pin, canary, shadow, disabled } = platforms[platform] ?? {};
  const several = versions.length > 1;
  const offered: [Action, unknown][] = [
    ["unpin", pin],
    ["canary", several],
    ["stop-canary", canary && !canary.inherited],
    ["shadow", several],
    ["stop-shadow", shadow && !shadow.inherited],
    ["promote", several || versions[0]?.state !== "active"],
    ["rollback", true],
    ["disable", !disabled || platform === "default"],
  ];
  const actions = offered.flatMap(([action, applies]) => (applies ? [action] : []));
  const anyOff = disabled || (platform === "default" && Object.values(platforms).some((cell) => cell.disabled));
  return disabled ? ["enable", "pin", ...actions] : ["pin", ...actions, ...(anyOff ? (["enable"] as const) : [])];
}

export function firstDraft(skill: Row, platform: string, chosen?: Action): Draft {
  const cell = skill.platforms[platform];
  const action = chosen ?? (cell?.canary ? "canary" : actionsOn(skill, platform)[0]);
  const version = versionFor(action, skill, platform);
  return { action, platform, range: cell?.pin ?? "", version, percent: String(cell?.canary?.percent ?? 5) };
}

/** The version that an action most likely means. */
export function versionFor(action: Action, { platforms, versions }: Row, platform: string): string {
  const { canary, shadow, version: served } = platforms[platform] ?? {};
  if (action === "rollback") return canary?.version ?? served ?? "";
  const others = versions.filter(({ version }) => version !== served && version !== canary?.version);
  const fresh = others.find(({ withdrawnOn }) => !withdrawnOn?.includes(platform));
  const trial = action === "shadow" ? shadow : (canary ?? shadow);
  return (trial ?? fresh ?? others[0] ?? versions[0])?.version ?? "";
}

export const isComplete = ({ action, range, percent }: Draft) =>
  (action !== "pin" || range.trim() !== "") && (action !== "canary" || percent !== "");

function routeOf({ action, platform, range, version, percent }: Draft): [path: string, Request] {
  switch (action) {
    case "pin":
      return [`pins/${platform}`, { method: "PUT", body: { range: range.trim() } }];
    case "canary":
      return [`canary/${platform}`, { method: "PUT", body: { version, percent: Number(percent) } }];
    case "shadow":
      return [`shadow/${platform}`, { method: "PUT", body: { version } }];
    case "unpin":
      return [`pins/${platform}`, { method: "DELETE" }];
    case "stop-canary":
      return [`canary/${platform}`, { method: "DELETE" }];
    case "stop-shadow":
      return [`shadow/${platform}`, { method: "DELETE" }];
    case "promote":
    case "rollback":
      return [action, { method: "POST", body: { platform, version: version || undefined } }];
    case "retire":
    case "restore":
      return [action, { method: "POST" }];
    default:
      return [action, { method: "POST", body: { platform } }];
  }
}

/** Refused with 409 unless the skill is still as `seen`. */
export function sendChange(seen: Row, draft: Draft, query: ChangeQuery) {
  const [path, init] = routeOf(draft);
  return request<ChangeResponse>(`${skillPath(seen.name)}/${path}`, {
    ...init,
    query: { ...query },
    revision: seen.revision,
  });
}

export interface Preview extends ChangeResponse {
  /** Why it is refused unless it is forced. */
  objection?: string;
}

export async function previewChange(seen: Row, draft: Draft): Promise<Preview> {
  try {
    return await sendChange(seen, draft, { dry_run: true });
  } catch (error) {
    if (statusOf(error) !== 422 || !(error instanceof Error)) throw error;
    return { ...(await sendChange(seen, draft, { dry_run: true, force: true })), objection: error.message };
  }
}
