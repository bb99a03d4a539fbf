import type { Account, Address } from "@skillway/core";
import { z } from "zod";
import { accountOf, rosterOf } from "./address.ts";
import type { Sdk } from "./sdk.ts";

const text = z.string().nullish();
const memberSchema = z.object({
  id: z.string(),
  aadObjectId: text,
  objectId: text,
  name: text,
  email: text,
  userPrincipalName: text,
  tenantId: text,
  userRole: text,
});

/** Microsoft doesn't list every role, so one that isn't known here grants nothing. */
const MEMBER_ROLES = ["user", "member", "owner", "admin"];

export interface Member {
  account: Account;
  /** The id under which Teams knows them for this bot. */
  teamsId: string;
}

/** Asks a conversation's roster about someone. Rejects if they aren't in it. */
export async function memberOf(sdk: Sdk, address: Address, user: string): Promise<Member> {
  const member = memberSchema.parse(await sdk.member(rosterOf(address), user));
  const objectId = (member.aadObjectId ?? member.objectId)?.toLowerCase();
  const isMember =
    member.tenantId?.toLowerCase() === address.tenant &&
    MEMBER_ROLES.includes(member.userRole?.toLowerCase() ?? "user") &&
    // A guest's account lies in the host's tenant, under a sign-in name with this mark.
    !/#EXT#/i.test(member.userPrincipalName ?? "");
  return {
    teamsId: member.id,
    account: {
      id: accountOf(address.tenant, objectId ?? member.id),
      standing: isMember ? "member" : "signed-in",
      name: member.name || undefined,
      email: (isMember && member.email) || undefined,
      groups: objectId ? [`teams:user:${objectId}`] : [],
    },
  };
}
