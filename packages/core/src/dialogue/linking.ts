import type { Caller } from "../identity/caller.ts";
import type { Contact, Directory } from "../identity/directory.ts";
import { say } from "../reply/phrases.ts";
import type { Action } from "./understand.ts";

/** Carries out `!link`, `!link CODE` and `!unlink`, and gives the answer, which is for the sender alone. */
export async function relink(
  directory: Directory,
  { caller, contact, canWhisper }: { caller: Caller; contact: Contact; canWhisper: boolean },
  action: Extract<Action, { kind: "link" | "unlink" }>,
): Promise<string> {
  if (action.kind === "unlink") return say((await directory.unlink(contact)) ? "unlinked" : "notLinked");
  if (action.code === undefined) {
    if (!canWhisper) return say("needsPrivacy", { title: "!link" });
    const code = await directory.offerLink(contact);
    return code ? say("linkCode", { code }) : say("linkElsewhere");
  }
  if (contact.address.shared) {
    await directory.withdrawCode(action.code);
    return say("linkExposed");
  }
  if (caller.email || caller.standing === "anonymous") return say("linkNeedless", caller);
  const email = await directory.link(contact, action.code);
  return email ? say("linked", { email }) : say("linkRefused");
}
