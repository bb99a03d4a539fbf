import { IANAZone } from "luxon";
import { isJsonObject, type Json, type JsonObject } from "../base/json.ts";
import type { Account, Caller, Standing } from "./caller.ts";
import type { CallError } from "./envelope.ts";
import type { Platform } from "./platform.ts";
import type { Settings } from "./settings.ts";
import type { Manifest } from "./skill/manifest.ts";

const ADMITTED: Record<Manifest["audience"], Standing[]> = {
  members: ["member"],
  "signed-in": ["member", "signed-in"],
  everyone: ["member", "signed-in", "anonymous"],
};

/** The caller behind `account`, who holds whatever any of the person's `others` accounts is given by `members`. */
export function callerOf(account: Account, others: readonly Account[], settings: Settings): Caller {
  const accounts = [account, ...others];
  const anonymous = account.standing === "anonymous";
  const given = Object.entries(settings.members)
    .filter(([, rules]) => !anonymous && rules.some((rule) => accounts.some((each) => matches(rule, each))))
    .map(([role]) => role);
  const roles = [...new Set([...(account.roles ?? []), ...given])];
  const granted = Object.entries(settings.roles).flatMap(([role, permissions]) =>
    roles.includes(role) ? permissions : [],
  );
  const timezone = accounts.find((each) => each.timezone && IANAZone.create(each.timezone).isValid)?.timezone;
  const isMember = roles.length > 0 || accounts.some(({ standing }) => standing === "member");
  return {
    id: account.id,
    standing: isMember && !anonymous ? "member" : account.standing,
    name: account.name,
    email: accounts.find((each) => each.email)?.email,
    roles,
    permissions: [...new Set([...(account.permissions ?? []), ...granted])],
    claims: account.claims ?? {},
    locale: accounts.find((each) => each.locale)?.locale ?? settings.defaults.locale,
    timezone: timezone ?? settings.defaults.timezone,
    timezoneAssumed: timezone === undefined,
    ...(accounts.some(({ unchecked }) => unchecked) && { unchecked: true }),
  };
}

function matches(rule: string, { id, email, groups = [] }: Account): boolean {
  if (!rule.startsWith("email:")) return rule === id || groups.includes(rule);
  const [wanted, address] = [rule.slice("email:".length).toLowerCase(), email?.toLowerCase()];
  return wanted.startsWith("*@") ? (address?.endsWith(wanted.slice(1)) ?? false) : wanted === address;
}

/** `*` and `orders:*` match many. */
export function holds({ permissions }: Pick<Caller, "permissions">, needed: string): boolean {
  return permissions.some((held) => held === needed || (/(^|:)\*$/.test(held) && needed.startsWith(held.slice(0, -1))));
}

export function mayUse(skill: Manifest, caller: Caller, platform: Platform): boolean {
  return (
    (skill.platforms?.includes(platform) ?? true) &&
    ADMITTED[skill.audience].includes(caller.standing) &&
    skill.permissions.every((permission) => holds(caller, permission))
  );
}

/** Why the caller can't use the skill here, if they can't: they may not, or their identity lacks what it asks for. */
export function denialOf(skill: Manifest, caller: Caller, platform: Platform): CallError | undefined {
  const { name, audience } = skill;
  const doubt = caller.unchecked ? " The caller's access couldn't be checked just now." : "";
  const forbidden = (reason: string) => ({ code: "FORBIDDEN", message: `${name} ${reason}.${doubt}` });
  if (skill.platforms?.includes(platform) === false) {
    return { code: "NOT_FOUND", message: `${name} isn't offered on ${platform}.` };
  }
  const permissions = skill.permissions.filter((permission) => !holds(caller, permission));
  if (permissions.length > 0) return forbidden(`needs the permission ${permissions.join(" and ")}`);
  if (!mayUse(skill, caller, platform)) return forbidden(`is for ${audience} only`);
  const [field] = callerParams(skill, caller).lacking;
  return field ? forbidden(`needs the caller's ${field}, which isn't known`) : undefined;
}

/** The values of a skill's `x-caller` parameters, and the fields of the identity that are needed but absent. */
export function callerParams({ input }: Manifest, caller: Caller): { values: JsonObject; lacking: string[] } {
  const values: JsonObject = {};
  const lacking: string[] = [];
  for (const [name, { "x-caller": field }] of Object.entries(input.properties ?? {})) {
    if (!field) continue;
    const value = field.startsWith("claims.")
      ? ownValue(caller.claims, field.slice("claims.".length))
      : ownValue(caller, field);
    if (value === undefined || value === null || value === "") lacking.push(field);
    else values[name] = value;
  }
  return { values, lacking };
}

/** The parameters as a handler gets them: with defaults, and with the caller's own values. */
export function completeParams(skill: Manifest, given: JsonObject, caller: Caller): JsonObject {
  const defaults = Object.entries(skill.input.properties ?? {}).flatMap(([name, schema]) =>
    schema.default === undefined ? [] : [[name, schema.default]],
  );
  return { ...Object.fromEntries(defaults), ...given, ...callerParams(skill, caller).values };
}

function ownValue(record: unknown, key: string): Json | undefined {
  return isJsonObject(record) && Object.hasOwn(record, key) ? record[key] : undefined;
}
