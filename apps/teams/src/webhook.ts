import { type Adapter, type Logger, messageOf } from "@skillway/core";
import { notStored, webhookError } from "@skillway/core/adapter-kit";
import { z } from "zod";
import { type Activity, activitySchema, tenantOf } from "./activity.ts";
import type { Sdk } from "./sdk.ts";

interface Parts {
  sdk: Sdk;
  tenantId: string;
  logger: Logger;
  /** Resolves once the activity may be acknowledged: to the answer, for an invoke that has one. */
  accept(activity: Activity): Promise<object | undefined>;
}

/**
 * The token vouches for the `serviceUrl`, to which the bot's own token will go. Azure signs for the bot's other
 * channels too, such as Web Chat, where senders name themselves.
 */
const originSchema = z.object({ channelId: z.literal("msteams"), serviceUrl: z.string().min(1) });

export function createWebhook({ sdk, tenantId, logger, accept }: Parts): NonNullable<Adapter["webhook"]> {
  async function answer(request: Request): Promise<Response> {
    const body = await request.json().catch(() => undefined);
    const origin = originSchema.safeParse(body).data;
    if (!origin || !(await sdk.isAuthentic(request.headers.get("authorization") ?? "", origin.serviceUrl))) {
      return webhookError(
        "UNAUTHENTICATED",
        "The request is not a Teams activity with a valid token for TEAMS_APP_ID.",
      );
    }
    const activity = activitySchema.safeParse(body).data;
    if (!activity) return webhookError("MALFORMED", "The body is not a whole Teams activity.");
    if (tenantOf(activity) !== tenantId) {
      logger.warn({ tenant: tenantOf(activity) }, "A Teams activity was refused, as it isn't from TEAMS_TENANT_ID");
      return webhookError("FORBIDDEN", "This bot serves another organisation.");
    }
    const result = await accept(activity);
    return result ? Response.json(result) : new Response();
  }

  return {
    path: "/teams/messages",
    handle: (request) =>
      answer(request).catch((error) => {
        logger.error({ cause: messageOf(error) }, "A Teams activity couldn't be stored, and was left unacknowledged");
        return notStored();
      }),
  };
}
