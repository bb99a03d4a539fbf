import { holdsTrue } from "../base/expression.ts";
import type { JsonObject } from "../base/json.ts";
import { completeParams, holds } from "./access.ts";
import type { Caller } from "./caller.ts";
import { ADMIN_TOKEN_ID, isTryingOut, OPERATOR_ID, TRIGGER_REALM } from "./platform.ts";
import { platformOf } from "./session-id.ts";
import type { Skill } from "./skill/manifest.ts";

export type Person = Pick<Caller, "id" | "name" | "email">;

/** A request for someone else's yes to one call: this person's, of this version, with these parameters. */
export interface Approval {
  /** Short enough to type. It names the request and grants nothing. */
  id: string;
  skill: string;
  version: string;
  title: string;
  /** The title of the playbook that the call is a step of. */
  playbook: string | undefined;
  requester: Person;
  /** Sensitive ones are masked. */
  params: JsonObject;
  /** From the skill's `check`, and masked. */
  summary: string | undefined;
  /** The email addresses that `check` named. They get the card and, unless `anyHolder`, only they may decide. */
  approvers: string[];
  anyHolder?: boolean | undefined;
  permission: string;
  private: boolean;
  askedAt: number;
  expiresAt: number;
}

/** What a handler finds in `ctx.approval`. */
export interface Grant {
  id: string;
  by: Person;
  /** In ISO 8601. */
  at: string;
}

export interface Ruling {
  agreed: boolean;
  reason?: string | undefined;
  by: Person;
  at: number;
  /** The turn or request that gave it, which may be taken again after a crash. */
  source: string;
}

export const LONGEST_REASON = 1000;

/** A condition that can't be worked out counts as met: a fault must not let a call through. */
export function needsApproval(skill: Skill, params: JsonObject, caller: Caller): boolean {
  const { approval } = skill;
  if (approval?.when === undefined) return approval !== undefined;
  const values = completeParams(skill, params, caller);
  // What someone picked to be in the playground exempts them from nothing, so the condition can't read it.
  const isPicked = isTryingOut(caller.id) && !isOwnerTryingOut(caller);
  const given = Object.entries(values).filter(([name]) => !skill.input.properties?.[name]?.["x-caller"]);
  try {
    return holdsTrue(approval.when, isPicked ? { params: Object.fromEntries(given) } : { params: values, caller });
  } catch {
    return true;
  }
}

export type Barrier = "lacksPermission" | "notAnApprover" | "ownRequest" | "maybeOwnRequest" | "onlyActing";

/** The part of a request that says who may decide it. */
export type ApprovalTerms = Pick<Approval, "id" | "permission" | "requester" | "approvers" | "anyHolder">;

export function termsOf({ id, permission, requester, approvers, anyHolder }: Approval): ApprovalTerms {
  return { id, permission, requester, approvers, anyHolder };
}

/** Why this caller may not decide, if they may not. */
export function barrierTo(
  caller: Caller,
  { permission, requester, approvers, anyHolder }: ApprovalTerms,
): Barrier | undefined {
  if (isSamePerson(caller, requester)) return "ownRequest";
  // In the playground an admin picks their own permissions, and the request is real.
  if (isTryingOut(caller.id)) return "onlyActing";
  if (caller.standing === "anonymous" || !holds(caller, permission)) return "lacksPermission";
  if (!isApprover(caller, { approvers, anyHolder })) return "notAnApprover";
  const isComparable = requester.email || isOwnerTryingOut(requester);
  const isOther = realmOf(caller) === realmOf(requester) || (caller.email && isComparable);
  // A trigger is no person, so everyone is someone else.
  return isOther || realmOf(requester) === TRIGGER_REALM ? undefined : "maybeOwnRequest";
}

/** The admin token or the operator, in the playground. They have no address, and no rule here could bind them. */
function isOwnerTryingOut({ id }: Person): boolean {
  return isTryingOut(id) && [ADMIN_TOKEN_ID, OPERATOR_ID].includes(actorOf(id));
}

/** Whether those that `check` named, if any, leave this person in. */
export function isApprover(
  { email }: Person,
  { approvers, anyHolder }: Pick<Approval, "approvers" | "anyHolder">,
): boolean {
  return anyHolder || approvers.length === 0 || approvers.some((each) => each.toLowerCase() === email?.toLowerCase());
}

/** Whether those that `check` named leave everyone out but this person. */
export function namesOnly(
  { email }: Person,
  { approvers, anyHolder }: Pick<Approval, "approvers" | "anyHolder">,
): boolean {
  return !anyHolder && approvers.length > 0 && approvers.every((each) => each.toLowerCase() === email?.toLowerCase());
}

/** Where two ids mean two people. `/mcp` takes the API's key, and has no second caller who could ever decide. */
function realmOf({ id }: Person): string {
  const platform = platformOf(actorOf(id));
  return platform === "mcp" ? "api" : platform;
}

export function isSamePerson(a: Person, b: Person): boolean {
  return actorOf(a.id) === actorOf(b.id) || (!!a.email && a.email.toLowerCase() === b.email?.toLowerCase());
}

/** The terminal and the console give someone an id for each role that they try out. */
function actorOf(id: string): string {
  return /^cli:[^:]*/.exec(id)?.[0] ?? /^console:(.*?)(?::as:.*)?$/s.exec(id)?.[1] ?? id;
}

export function nameOf({ name, email, id }: Person): string {
  return name ?? email ?? id;
}

/** What an approver sends or presses. */
export interface ApprovalCommand {
  kind: "decide";
  verb: "approve" | "refuse" | "review";
  approval: string;
  reason: string | undefined;
}

const PRESS = /^approval\.(\w+)\.(approve|refuse|review)$/;
const COMMAND = /^\s*[!！](approve|refuse|review)\s+([a-z0-9]+)(?:\s+(.*))?$/is;

export function approvalPress(id: string, verb: ApprovalCommand["verb"]): string {
  return `approval.${id}.${verb}`;
}

/** Reads a card's button, or `!approve ID`, `!refuse ID reason` or `!review ID`. */
export function parseApprovalCommand(text: string, press: string | undefined): ApprovalCommand | undefined {
  const pressed = PRESS.exec(press ?? "");
  const [, verb, id, reason] = pressed ? ["", pressed[2], pressed[1]] : (COMMAND.exec(text) ?? []);
  if (!verb || !id) return undefined;
  return { kind: "decide", verb: verb.toLowerCase() as ApprovalCommand["verb"], approval: id, reason: reason?.trim() };
}
