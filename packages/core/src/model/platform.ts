export const PLATFORMS = ["web", "slack", "teams", "discord", "api", "mcp", "cli"] as const;

/** One of `PLATFORMS`, or the name that a custom adapter gives itself: lower-case letters, digits and `-`. */
export type Platform = (typeof PLATFORMS)[number] | (string & {});

/** What the id of a trigger's caller starts with, in place of a platform. */
export const TRIGGER_REALM = "trigger";

/** What the id of an admin starts with, when they act as someone in the console's playground. */
export const CONSOLE_REALM = "console";

/** In pins and other release state, stands for every platform that has no entry of its own. */
export const DEFAULT_PLATFORM = "default";
