import { type Clock, MINUTE, SECOND, SkillwayError } from "@skillway/core";
import { z } from "zod";
import type { TeamsConfig } from "./config.ts";

export const CALL_TIMEOUT = 15 * SECOND;
const RENEW_EARLY_BY = 5 * MINUTE;

/** The variable at fault, by Microsoft Entra's AADSTS code. */
const AT_FAULT: Record<number, string> = {
  90002: "TEAMS_TENANT_ID (no such tenant)",
  700016: "TEAMS_APP_ID (no such app in TEAMS_TENANT_ID)",
  7000215: "TEAMS_APP_PASSWORD (wrong secret)",
  7000222: "TEAMS_APP_PASSWORD (the secret has expired)",
};

const grantSchema = z.object({ access_token: z.string(), expires_in: z.number() });
const denialSchema = z.object({ error_codes: z.tuple([z.number()], z.number()) });

/** The bot's token for the Bot Connector. The SDK's own sign-in can't be pointed at an emulator, and this can. */
export class Tokens {
  #held: { token: string; until: number } | undefined;
  #asking: Promise<string> | undefined;

  constructor(
    private readonly config: TeamsConfig,
    private readonly clock: Clock,
  ) {}

  async current(): Promise<string> {
    if (this.#held && this.clock.now() < this.#held.until) return this.#held.token;
    this.#asking ??= this.#ask().finally(() => {
      this.#asking = undefined;
    });
    return this.#asking;
  }

  forget(): void {
    this.#held = undefined;
  }

  async #ask(): Promise<string> {
    const response = await this.config.network.fetch(this.config.tokenUrl, {
      method: "POST",
      body: new URLSearchParams({
        grant_type: "client_credentials",
        client_id: this.config.appId,
        client_secret: this.config.appPassword,
        scope: "https://api.botframework.com/.default",
      }),
      signal: AbortSignal.timeout(CALL_TIMEOUT),
    });
    const body = await response.json().catch(() => undefined);
    const grant = grantSchema.safeParse(body).data;
    if (!grant) throw failure(response.status, body);
    this.#held = { token: grant.access_token, until: this.clock.now() + grant.expires_in * SECOND - RENEW_EARLY_BY };
    return grant.access_token;
  }
}

/** Refused credentials are a fault of the settings. Anything else is an outage. */
function failure(status: number, body: unknown): Error {
  const code = denialSchema.safeParse(body).data?.error_codes[0];
  if (code === undefined || (status !== 400 && status !== 401)) {
    return new Error(`Microsoft's sign-in service answered ${status}, with no token.`);
  }
  const variable = AT_FAULT[code] ?? "TEAMS_APP_ID, TEAMS_APP_PASSWORD or TEAMS_TENANT_ID";
  return new SkillwayError("INVALID_SETTINGS", `Microsoft rejected ${variable}: AADSTS${code}. Check it in Azure.`);
}
