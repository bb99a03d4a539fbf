import { randomBytes } from "node:crypto";
import {
  CONNECT_PATH,
  type IssuedTokens,
  messageOf,
  type OAuth,
  type Provider,
  SkillwayError,
  siteOf,
} from "@skillway/core";
import type { Env } from "../project/environment.ts";
import { inert } from "../terminal/style.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function redirectUriOf(env: Env): string {
  return `${siteOf(env)}${CONNECT_PATH}/callback`;
}

/**
 * Gets a token for whoever runs the command. They bring back the address that the provider sent them to. So it works
 * over SSH and before Skillway runs, and with the very client and redirect address that everyone else will use.
 */
export async function signIn(terminal: Terminal, oauth: OAuth, provider: Provider, env: Env): Promise<IssuedTokens> {
  const failed = (cause: unknown): never => {
    throw new SkillwayError("UNAUTHENTICATED", `Signing in to ${provider.title} failed: ${messageOf(cause)}`);
  };
  if (provider.grant === "client_credentials") return oauth.clientCredentials(provider).catch(failed);

  const random = () => randomBytes(32).toString("base64url");
  const authorization = { redirectUri: redirectUriOf(env), state: random(), verifier: random() };
  const link = await oauth.authorizeUrl(provider, authorization).catch(failed);
  terminal.note(inert(`${provider.title} lists its tools once you have signed in. Open this, and agree:\n\n${link}\n`));
  terminal.note(`You will end at ${authorization.redirectUri}. Whatever that page says, paste its whole address here.`);

  for await (const line of terminal.promptedLines("")) {
    const address = URL.parse(line.trim());
    if (address?.searchParams.get("state") !== authorization.state || address.href === link) {
      terminal.note(
        `That isn't the address. It starts with ${authorization.redirectUri}? and comes from this sign-in.`,
      );
      continue;
    }
    const outcome = await oauth.exchange(provider, authorization, address.search).catch(failed);
    return outcome === "declined" ? failed("it was declined.") : outcome.tokens;
  }
  return failed("no address was pasted.");
}
