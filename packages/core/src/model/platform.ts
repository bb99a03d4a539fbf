export const PLATFORMS = ["web", "slack", "teams", "discord", "api", "mcp", "cli"] as const;

/** One of `PLATFORMS`, or the name that a custom adapter gives itself: lower-case letters, digits and `-`. */
export type Platform = (typeof PLATFORMS)[number] | (string & {});

/** What the id of a trigger's caller starts with, in place of a platform. */
export const TRIGGER_REALM = "trigger";

/** What the id of an admin's caller starts with in the console, where they try things out. */
export const CONSOLE_REALM = "console";

/** The two admins who are no known person. Each stands for whoever runs the server. */
export const ADMIN_TOKEN_ID = "admin-token";
export const OPERATOR_ID = "web:operator";

/** In a trace, stands for the console in place of the platform whose pins the admin chose. */
export const PLAYGROUND = "playground";

/** What an admin tries out says nothing about a platform's traffic or a version's health. */
export function isTryingOut(caller: string): boolean {
  return caller.startsWith(`${CONSOLE_REALM}:`);
}

/** In pins and other release state, stands for every platform that has no entry of its own. */
export const DEFAULT_PLATFORM = "default";
