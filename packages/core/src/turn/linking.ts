import type { TurnContext } from "../dialogue/context.ts";
import type { SideEffect } from "../dialogue/side-effect.ts";
import type { Directory } from "../identity/directory.ts";
import type { Contact } from "../model/fragment.ts";

/** Carries out `!link`, `!link CODE` and `!unlink`, and gives the answer, which is for the sender alone. */
export async function relink(
  directory: Directory,
  { caller, voice, canWhisper }: TurnContext,
  contact: Contact,
  action: Extract<SideEffect, { kind: "link" | "unlink" }>,
): Promise<string> {
  if (action.kind === "unlink") return voice.say((await directory.unlink(contact)) ? "unlinked" : "notLinked");
  if (action.code === undefined) {
    if (!canWhisper) return voice.say("needsPrivacy", { title: "!link" });
    const code = await directory.offerLink(contact);
    return code ? voice.say("linkCode", { code }) : voice.say("linkElsewhere");
  }
  if (contact.address.shared) {
    await directory.withdrawCode(action.code);
    return voice.say("linkExposed");
  }
  if (caller.email || caller.standing === "anonymous") return voice.say("linkNeedless", caller);
  const email = await directory.link(contact, action.code);
  return email ? voice.say("linked", { email }) : voice.say("linkRefused");
}
