import { z } from "zod";

const party = z.object({ id: z.string().min(1) });
const app = z.object({ version: z.string().nullish() });

/** The parts of a Bot Framework activity that Skillway reads. */
export const activitySchema = z.object({
  type: z.string(),
  id: z.string().optional(),
  /** Of an `invoke`: what it asks for. */
  name: z.string().nullish(),
  /** The bot's message whose button or thumb was pressed. */
  replyToId: z.string().nullish(),
  timestamp: z.string().nullish(),
  from: party.extend({ name: z.string().nullish(), aadObjectId: z.string().nullish(), role: z.string().nullish() }),
  recipient: party,
  conversation: party.extend({ conversationType: z.string().nullish(), tenantId: z.string().nullish() }),
  serviceUrl: z.string(),
  channelData: z
    .object({ tenant: party.nullish(), team: party.nullish(), channel: party.nullish(), app: app.nullish() })
    .nullish(),
  action: z.string().nullish(),
  text: z.string().nullish(),
  value: z.unknown().optional(),
  locale: z.string().nullish(),
  localTimezone: z.string().nullish(),
  attachments: z
    .array(
      z.object({
        contentType: z.string(),
        name: z.string().nullish(),
        contentUrl: z.string().nullish(),
        content: z.unknown().optional(),
      }),
    )
    .nullish(),
  entities: z.array(z.unknown()).nullish(),
});

export type Activity = z.infer<typeof activitySchema>;

/** The activity's entities of one kind. */
export function entitiesOf<T>({ entities }: Activity, kind: z.ZodType<T>): T[] {
  return (entities ?? []).flatMap((entity) => kind.safeParse(entity).data ?? []);
}

export function tenantOf({ conversation, channelData }: Activity): string | undefined {
  return (conversation.tenantId ?? channelData?.tenant?.id)?.toLowerCase();
}
