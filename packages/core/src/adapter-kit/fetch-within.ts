import type { Network } from "../network/network.ts";

const MOST_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export interface FetchWithin extends Omit<RequestInit, "redirect"> {
  network: Network;
  /** Where a request may go, such as `https://files.slack.com`. `https://*.sharepoint.com` allows any subdomain. */
  origins: readonly string[];
  /** A bearer token, and those of the origins that may see it. It isn't asked for unless one of them is reached. */
  token?: { origins: readonly string[]; get(): string | Promise<string> } | undefined;
}

/** Whether a URL lies at one of these origins. */
export function isWithin(url: string, origins: readonly string[]): boolean {
  if (!URL.canParse(url)) return false;
  const { origin, username, password } = new URL(url);
  if (username || password) return false;
  return origins.some((allowed) => {
    const [scheme = "", domain] = allowed.split("*");
    if (domain === undefined) return origin === new URL(allowed).origin;
    return origin.startsWith(scheme) && origin.endsWith(domain);
  });
}

/**
 * `fetch`, for a URL that came with an event and so may name any host. Rejects before a request or a redirect leaves
 * the origins. Only a GET follows redirects. The answer may have any status.
 */
export async function fetchWithin(url: string, { network, origins, token, ...init }: FetchWithin): Promise<Response> {
  let next = url;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    // The rest of such a URL is often a secret, so the error names only its host.
    if (!isWithin(next, origins)) throw new Error(`${hostOf(next)} isn't one of the platform's own hosts.`);
    const headers = new Headers(init.headers);
    if (token && isWithin(next, token.origins)) headers.set("authorization", `Bearer ${await token.get()}`);
    const response = await network.fetch(next, { ...init, headers, redirect: "manual" });
    const location = response.headers.get("location");
    if (!location || !REDIRECTS.has(response.status) || (init.method ?? "GET") !== "GET") return response;
    await response.body?.cancel();
    next = new URL(location, next).href;
  }
  throw new Error(`${hostOf(url)} redirected more than ${MOST_REDIRECTS} times.`);
}

function hostOf(url: string): string {
  return (URL.canParse(url) && new URL(url).host) || "The address";
}
