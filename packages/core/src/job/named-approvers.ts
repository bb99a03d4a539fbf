import type { Directory } from "../identity/directory.ts";
import type { Identity } from "../identity/identity.ts";
import { type Approval, type Barrier, barrierTo } from "../model/approval.ts";
import type { Announcement } from "../model/job.ts";

interface NamedApprover {
  email: string;
  timezone: string | undefined;
  /** Only where it is certain: every account of theirs was looked up, and none may decide. */
  barrier: Barrier | undefined;
}

/** What the platforms know of those that `check` named. */
export function namedApprovers(
  { directory, identity }: { directory: Directory; identity: Identity },
  approval: Approval,
): Promise<NamedApprover[]> {
  return Promise.all(
    othersNamed(approval).map(async (email) => {
      const contacts = await directory.contactsOf(email);
      const callers = await Promise.all(contacts.map(({ account, address }) => identity.identify(account, address)));
      const barriers = callers.map((caller) => (caller.unchecked ? undefined : barrierTo(caller, approval)));
      return { email, timezone: callers[0]?.timezone, barrier: barriers.every(Boolean) ? barriers[0] : undefined };
    }),
  );
}

/** Whether the request is for named people alone, and none of them can decide it. */
export function isBlocked({ approval, barred = [] }: Pick<Announcement, "approval" | "barred">): boolean {
  return !approval.anyHolder && barred.length > 0 && barred.length === othersNamed(approval).length;
}

function othersNamed({ approvers, requester }: Approval): string[] {
  return approvers.filter((email) => email.toLowerCase() !== requester.email?.toLowerCase());
}
