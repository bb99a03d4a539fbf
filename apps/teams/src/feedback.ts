import { type Button, LIFETIMES, parseThumb, type Records } from "@skillway/core";
import { z } from "zod";
import type { Activity } from "./activity.ts";
import { type Location, messageKey } from "./address.ts";

const feedbackSchema = z.object({
  actionName: z.literal("feedback"),
  actionValue: z.object({ reaction: z.enum(["like", "dislike"]) }),
});

/** The `value` of the button that each of Teams' own thumbs stands for. */
type Thumbs = { like?: string; dislike?: string };

export function isThumb({ value }: Button): boolean {
  return parseThumb(value) !== undefined;
}

/** Teams' own thumbs carry no value. They name only their message, so what they stand for is kept under its id. */
export class Feedback {
  constructor(private readonly records: Records) {}

  async note(buttons: Button[], { route, id }: Location): Promise<void> {
    const thumbs: Thumbs = {};
    for (const { value } of buttons.filter(isThumb)) {
      thumbs[parseThumb(value)?.rating === "up" ? "like" : "dislike"] = value;
    }
    if (thumbs.like) await this.records.set(keyOf(route.conversation, id), thumbs, LIFETIMES.trace);
  }

  /** The `value` that a `message/submitAction` amounts to a press of. */
  async pressOf({ value, conversation, replyToId }: Activity): Promise<string | undefined> {
    const reaction = feedbackSchema.safeParse(value).data?.actionValue.reaction;
    if (!reaction || !replyToId) return undefined;
    return (await this.records.get<Thumbs>(keyOf(conversation.id, replyToId)))?.[reaction];
  }
}

function keyOf(conversation: string, id: string): string {
  return `teams:thumbs:${messageKey(conversation, id)}`;
}
