import type { JsonObject } from "../base/json.ts";

export type Standing = "anonymous" | "signed-in" | "member";

/** What a platform, a signed token or a trusted back end vouches for. Never taken from message text. */
export interface Account {
  /** Starts with the platform: `slack:T1:U1`, `api:42`. */
  id: string;
  standing: Standing;
  name?: string | undefined;
  /** Only an address that is vouched for. */
  email?: string | undefined;
  /** The address of an admin who acts as someone else. It grants nothing, and keeps them from deciding what they ask. */
  actorEmail?: string | undefined;
  locale?: string | undefined;
  timezone?: string | undefined;
  /** What `members` rules can match besides the id and email: `slack:group:S0123`, `teams:user:<aad id>`. */
  groups?: string[] | undefined;
  roles?: string[] | undefined;
  /** Held beside those of the roles. The operator and the command line have `*`. */
  permissions?: string[] | undefined;
  claims?: JsonObject | undefined;
  /** A part of the look-up failed, so the account may hold more than this says. It is asked for again next time. */
  unchecked?: true | undefined;
}

/** An account with its roles and permissions worked out. */
export interface Caller {
  id: string;
  standing: Standing;
  name: string | undefined;
  email: string | undefined;
  roles: string[];
  permissions: string[];
  claims: JsonObject;
  locale: string | undefined;
  /** In a conversation, the tag of the language that the bot answers in. */
  language?: string | undefined;
  /** An IANA name: the person's own, or else the configured default. */
  timezone: string;
  timezoneAssumed: boolean;
  /** A look-up failed, so they may hold more than this says. */
  unchecked?: true | undefined;
}

/** An email address that came with a caller whom no platform can look up, such as the API's. It grants nothing. */
export interface EmailUse {
  account: string;
  email: string;
}
