import { SkillwayError } from "../base/errors.ts";
import { digest, isJsonObject } from "../base/json.ts";
import { didYouMean } from "../base/yaml-document.ts";
import type { Settings } from "../model/settings.ts";
import { spellPlaceholder, splitTemplate } from "../model/skill/execution/placeholders.ts";
import type { Provider } from "../ports/oauth.ts";

export interface ProviderParts {
  settings: Pick<Settings, "connections">;
  env: Readonly<Record<string, string | undefined>>;
}

const ADDRESSES = ["issuer", "authorizeUrl", "tokenUrl", "revokeUrl", "userinfoUrl"] as const;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Throws if the connection can't be used. That is found out late, so that it stops only the skills that need it. */
export function providerOf({ settings: { connections }, env }: ProviderParts, name: string): Provider {
  const written = Object.hasOwn(connections, name) ? connections[name] : undefined;
  if (!written) {
    const advice = didYouMean(name, Object.keys(connections)) || ". Add it under connections.";
    throw invalid(`skillway.yaml has no connection "${name}"${advice}`);
  }

  const fillText = (text: string) =>
    splitTemplate(text).map((piece) => {
      if (typeof piece === "string") return piece;
      if (piece.source !== "env")
        throw invalid(
          `connections.${name}: ${spellPlaceholder(piece)} must start with env. For a literal \${, write $\${`,
        );
      const variable = piece.path.join(".");
      const value = env[variable]?.trim();
      if (!value) throw invalid(`connections.${name} needs ${variable}, which isn't set. Put it in .env.`);
      return value;
    });
  const fill = (node: unknown): unknown => {
    if (typeof node === "string") return fillText(node).join("");
    if (Array.isArray(node)) return node.map(fill);
    return isJsonObject(node) ? Object.fromEntries(Object.entries(node).map(([key, each]) => [key, fill(each)])) : node;
  };
  const filled = fill(written) as typeof written;

  const unsafe = ADDRESSES.find((key) => filled[key] !== undefined && !isSafeForTokens(filled[key]));
  if (unsafe)
    throw invalid(`connections.${name}.${unsafe} must be an https address. Plain http is only for localhost.`);
  return { ...filled, name, title: filled.title ?? name };
}

export function isSafeForTokens(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === "https:" || (url?.protocol === "http:" && LOOPBACK.test(url.hostname));
}

/** Names who issues the tokens, and for what. When that changes, the old ones must not be sent to the new place. */
export function fingerprintOfProvider({ issuer, tokenUrl, clientId, resource }: Provider): string {
  return digest([tokenUrl ?? issuer, clientId, resource]);
}

/** The origin at which people reach Skillway. Throws without one. */
export function siteOf(env: ProviderParts["env"]): string {
  const site = URL.parse(env.SKILLWAY_URL?.trim() ?? "");
  if (site && /^https?:$/.test(site.protocol) && site.href === `${site.origin}/`) return site.origin;
  throw invalid(
    "People can't connect their accounts until SKILLWAY_URL is Skillway's public address, with no path, such as https://bot.example.com.",
  );
}

function invalid(message: string): SkillwayError {
  return new SkillwayError("INVALID_SETTINGS", message);
}
