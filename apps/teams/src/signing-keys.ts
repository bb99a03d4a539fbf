import { randomUUID } from "node:crypto";
import { messageOf } from "@skillway/core";
import type { Network } from "@skillway/core/network";
import { z } from "zod";
import { CALL_TIMEOUT } from "./tokens.ts";

const metadataSchema = z.object({ jwks_uri: z.string() });
const keysSchema = z.object({ keys: z.array(z.unknown()) });

export class KeysUnavailable extends Error {}

/**
 * Has the SDK fetch Microsoft's signing keys through the network, for which it has no option. It keeps one key store for
 * each address in the whole process, so this gives it an address that nobody else uses, and resolves to that.
 */
export async function keysThrough(network: Network, openIdUrl: string): Promise<string> {
  const { JwtTokenExtractor } = await import("botframework-connector/lib/auth/jwtTokenExtractor.js");
  const ownUrl = `${openIdUrl}#${randomUUID()}`;
  const store = new JwtTokenExtractor({}, ownUrl, []).openIdMetadata;

  async function get(url: string): Promise<unknown> {
    const response = await network.fetch(url, { signal: AbortSignal.timeout(CALL_TIMEOUT) });
    if (!response.ok) throw new Error(`${new URL(url).host} answered ${response.status}.`);
    return response.json();
  }

  async function refreshCache(): Promise<void> {
    try {
      const { keys } = keysSchema.parse(await get(metadataSchema.parse(await get(openIdUrl)).jwks_uri));
      Object.assign(store, { keys, lastUpdated: Date.now() });
    } catch (error) {
      throw new KeysUnavailable(messageOf(error));
    }
  }

  Object.assign(store, { refreshCache });
  return ownUrl;
}
