import { SkillwayError } from "@skillway/core";
import { Network } from "@skillway/core/network";

export interface OidcConfig {
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** The origin at which people reach Skillway. */
  publicUrl: string;
  network: Network;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Undefined when none of the `OIDC_` variables is set. */
export function oidcConfig(env: Readonly<Record<string, string | undefined>>): OidcConfig | undefined {
  if (!["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"].some((name) => env[name]?.trim())) return undefined;

  function required(name: string, meaning: string): string {
    const value = env[name]?.trim();
    if (!value) throw invalid(`${name} is not set. OpenID Connect needs it: it is ${meaning}.`);
    return value;
  }
  const issuer = required("OIDC_ISSUER", "the provider's address, such as https://accounts.google.com");
  const clientId = required("OIDC_CLIENT_ID", "the id that the provider gave Skillway");
  const clientSecret = required("OIDC_CLIENT_SECRET", "the secret that the provider gave Skillway");
  const site = URL.parse(required("SKILLWAY_URL", "Skillway's public address, such as https://bot.example.com"));

  const provider = URL.parse(issuer);
  if (provider?.protocol !== "https:" && !(provider?.protocol === "http:" && LOOPBACK.test(provider.hostname))) {
    throw invalid("OIDC_ISSUER must be an https address. Plain http is allowed only on localhost.");
  }
  if (!site || !/^https?:$/.test(site.protocol) || site.href !== `${site.origin}/`) {
    throw invalid("SKILLWAY_URL must be an http or https address with no path, such as https://bot.example.com.");
  }
  return { issuer, clientId, clientSecret, publicUrl: site.origin, network: new Network(env) };
}

function invalid(message: string): SkillwayError {
  return new SkillwayError("INVALID_SETTINGS", message);
}
