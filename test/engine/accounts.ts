// A provider behind the core's port, so that it keeps to the test's clock. test/connections has the real protocol.
import { HOUR } from "@skillway/core";

export const HR = {
  title: "Acme HR",
  authorizeUrl: "https://hr.test/a",
  tokenUrl: "https://hr.test/t",
  clientId: "id",
};

/** Its tokens read `access-WHO-N`. A refresh token works once. */
export function fakeProvider() {
  const live = new Set<string>();
  let issued = 0;
  const issue = (who) => {
    const [accessToken, refreshToken] = ["access", "refresh"].map((kind) => `${kind}-${who}-${issued + 1}`);
    issued++;
    live.add(accessToken).add(refreshToken);
    return { accessToken, refreshToken: provider.refreshes ? refreshToken : undefined, lifetime: HOUR };
  };
  const provider = {
    refreshes: true,
    /** The refresh tokens that it was brought, and `company` for each request of the company's. */
    asked: [],
    /** Runs between rotating a token and answering. */
    beforeAnswer: () => {},
    accepts: (token) => live.has(token),
    /** Ends the tokens whose names hold this. */
    end(part) {
      for (const token of live) if (token.includes(part)) live.delete(token);
    },
    oauth: {
      authorizeUrl: async (_, { state }) => `https://hr.test/a?state=${state}`,
      async exchange(_, __, query) {
        const { who, email } = Object.fromEntries(new URLSearchParams(query));
        return who ? { tokens: issue(who), email } : "declined";
      },
      async refresh(_, token) {
        provider.asked.push(token);
        const answer = live.delete(token) ? issue(token.split("-")[1]) : "revoked";
        await provider.beforeAnswer();
        return answer;
      },
      async clientCredentials() {
        provider.asked.push("company");
        await provider.beforeAnswer();
        return { ...issue("company"), refreshToken: undefined };
      },
      async revoke(_, { accessToken, refreshToken }) {
        for (const token of [accessToken, refreshToken]) live.delete(token);
        return true;
      },
    },
  };
  return provider;
}

/** What `startBot` needs for the connection `hr`. */
export function withHr(provider, { key = "a key", hr = {}, settings = {} } = {}) {
  return {
    connections: { oauth: provider.oauth, encryptionKey: () => key },
    env: { SKILLWAY_URL: "https://bot.test" },
    settings: { ...settings, connections: { hr: { ...HR, ...hr } } },
  };
}

export const linkIn = (text) => /https:\/\/bot\.test\/connect\/(\w+)/.exec(text)?.[1];

/** Opens the link in a text, and agrees as `who`. With `email`, the provider vouches for that address. */
export async function agree({ engine }, text, who, email = undefined) {
  const opened = await engine.consent.follow(linkIn(text) ?? "");
  if (opened.kind !== "redirect") return opened;
  return engine.consent.finish(
    `${new URL(opened.url).search}&${new URLSearchParams({ who, ...(email && { email }) })}`,
  );
}
