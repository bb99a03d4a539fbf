import { type Account, SkillwayError } from "@skillway/core";
import type { Project } from "./project.ts";

/** Whoever is at the terminal. They hold every permission, or only those of `role`. */
export function operatorOf({ settings, env }: Project, role?: string): Account {
  const name = env.USER || env.USERNAME || "operator";
  const { timeZone: timezone } = new Intl.DateTimeFormat().resolvedOptions();
  const account: Account = { id: `cli:${name}`, standing: "member", name, timezone };
  if (role === undefined) return { ...account, permissions: ["*"] };

  const roles = [...new Set([...Object.keys(settings.roles), ...Object.keys(settings.members)])];
  if (!roles.includes(role)) {
    const known = roles.length > 0 ? `Its roles are ${roles.join(", ")}.` : "It has no roles yet.";
    throw new SkillwayError("NOT_FOUND", `skillway.yaml has no role "${role}". ${known}`);
  }
  // An id of its own keeps the role out of the operator's session, and so away from its results.
  return { ...account, id: `${account.id}:${role}`, roles: [role] };
}
