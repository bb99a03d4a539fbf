import { type Env, invalidSettings, readVariable } from "@skillway/core/adapter-kit";
import { Network } from "@skillway/core/network";

export interface TeamsConfig {
  appId: string;
  appPassword: string;
  tenantId: string;
  emulated: boolean;
  /** Where the bot gets its own token. */
  tokenUrl: string;
  /** Names the keys that sign Teams' requests. */
  openIdUrl: string;
  /** The Bot Connector, until an activity names the tenant's own. */
  serviceUrl: string;
  /** Where people's OneDrives are, from which their files are fetched and to which the bot's are sent. */
  driveOrigins: string[];
  network: Network;
}

export const GUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** Not a version 4 GUID, so no real tenant has it. */
const EMULATED_TENANT = "eeeeeeee-eeee-eeee-eeee-eeeeeeeeeeee";

const REQUIRED = {
  TEAMS_APP_ID: "the Microsoft App ID from the bot's Configuration page in Azure",
  TEAMS_APP_PASSWORD: "the value of a client secret from the app's Certificates & secrets page in Azure",
  TEAMS_TENANT_ID: "the App Tenant ID from the bot's Configuration page in Azure",
};

/** Undefined when none of Teams' variables is set. */
export function teamsConfig(env: Env): TeamsConfig | undefined {
  const read = (name: string) => readVariable(env, name);
  const emulator = read("TEAMS_EMULATOR_URL");
  if (!emulator && !Object.keys(REQUIRED).some(read)) return undefined;

  function required(name: keyof typeof REQUIRED, faultOf: (value: string) => string | undefined): string {
    const value = read(name);
    const fault = value ? faultOf(value) : "is not set";
    if (!value || fault) throw invalidSettings(`${name} ${fault}. Copy ${REQUIRED[name]}.`);
    return value;
  }
  const unlessGuid = (value: string) => (GUID.test(value) ? undefined : "is not a GUID");
  const appId = required("TEAMS_APP_ID", unlessGuid).toLowerCase();
  const appPassword = required("TEAMS_APP_PASSWORD", (value) => (GUID.test(value) ? "holds an ID" : undefined));
  const tenantId = required("TEAMS_TENANT_ID", unlessGuid).toLowerCase();

  const origin = emulatorOrigin(emulator, tenantId);
  return {
    appId,
    appPassword,
    tenantId,
    emulated: origin !== undefined,
    tokenUrl: `${origin ?? "https://login.microsoftonline.com"}/${tenantId}/oauth2/v2.0/token`,
    openIdUrl: `${origin ? `${origin}/${appId}` : "https://login.botframework.com"}/v1/.well-known/openidconfiguration`,
    serviceUrl: `${origin ?? "https://smba.trafficmanager.net"}/teams/`,
    driveOrigins: [origin ?? "https://*.sharepoint.com"],
    network: new Network(env),
  };
}

/** Where the store keeps what is known of this bot in this tenant. */
export function recordKey({ tenantId, appId }: TeamsConfig, ...parts: string[]): string {
  return ["teams", tenantId, appId, ...parts].join(":");
}

/** An emulator's keys are trusted in place of Microsoft's, so left among real settings it stops the start. */
function emulatorOrigin(url: string | undefined, tenantId: string): string | undefined {
  if (!url) {
    if (tenantId !== EMULATED_TENANT) return undefined;
    throw invalidSettings("TEAMS_TENANT_ID is the emulator's, but TEAMS_EMULATOR_URL is not set.");
  }
  if (tenantId !== EMULATED_TENANT) {
    throw invalidSettings(
      "TEAMS_EMULATOR_URL is only for tests, and can't be used with a real TEAMS_TENANT_ID. Unset it.",
    );
  }
  if (!/^http:\/\/127\.0\.0\.1:\d+$/.test(url) || !URL.canParse(url)) {
    throw invalidSettings("TEAMS_EMULATOR_URL must have the form http://127.0.0.1:PORT.");
  }
  return url;
}
