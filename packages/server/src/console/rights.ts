import { type Caller, holds, SkillwayError } from "@skillway/core";
import type { Context } from "hono";
import type { Right } from "./protocol.ts";

export const RIGHTS: Right[] = ["view", "approve", "release", "admin"];

/** Who besides an admin may use a route. One that isn't listed, such as publishing or the playground, takes an admin. */
const OPEN_TO: [route: RegExp, rights: Right[]][] = [
  [/^(GET|POST) \/v1\/admin\/approvals(\/|$)/, ["approve"]],
  [/^GET \/v1\/admin\/(skills|statistics|audit|router)(\/|$)/, ["view", "release"]],
  [/^GET \/v1\/admin\//, ["view"]],
  [/^(PUT|POST|DELETE) \/v1\/admin\/(skills\/[^/]+\/.+|router\/.+|apply)$/, ["release"]],
];

export const permissionFor = (right: Right) => `skillway:${right}`;

export function rightsOf(caller: Caller): Right[] {
  const has = (right: Right) => holds(caller, permissionFor(right));
  return has("admin") ? RIGHTS : RIGHTS.filter(has);
}

export function checkRights({ req }: Context, held: Right[]): void {
  const [, needed = ["admin" as const]] = OPEN_TO.find(([route]) => route.test(`${req.method} ${req.path}`)) ?? [];
  if (needed.some((right) => held.includes(right))) return;
  throw new SkillwayError("FORBIDDEN", `That takes the permission ${needed.map(permissionFor).join(" or ")}.`);
}

/** A trial's differences quote people's messages and results, as traces do, so they take the same right. */
export function asVisible<T extends { differences: unknown[] }>(c: Context, trial: T): T {
  // The command line's own admin API has no guard, and so no admin.
  return c.get("admin")?.rights.includes("view") === false ? { ...trial, differences: [] } : trial;
}
