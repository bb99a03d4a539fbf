import { existsSync, readFileSync } from "node:fs";
import tls from "node:tls";
import { messageOf, NetworkError } from "../base/errors.ts";
import type { NetworkEnv } from "./proxies.ts";

export const AUTHORITY_VARIABLES = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE"];

/** The variables that name certificate authorities which Node didn't load itself when it started. */
export function authorityVariables(env: NetworkEnv): string[] {
  const { NODE_EXTRA_CA_CERTS: loaded } = process.env;
  return AUTHORITY_VARIABLES.filter((name) => env[name] && env[name] !== loaded);
}

/** All that Node trusts, and the authorities in the variables' files. Undefined if they add none. */
export function trustedAuthorities(env: NetworkEnv): tls.SecureContext | undefined {
  const added = authorityVariables(env).map((name) => readAuthorities(name, String(env[name])));
  return added.length > 0 ? tls.createSecureContext({ ca: [...nodeAuthorities(), ...added] }) : undefined;
}

export function readAuthorities(variable: string, file: string): string {
  try {
    const text = readFileSync(file, "utf8");
    if (!text.includes("CERTIFICATE-----")) throw new Error(`${file} holds none`);
    return text;
  } catch (error) {
    throw new NetworkError(`${variable} must name a file of certificates in PEM form: ${messageOf(error)}.`);
  }
}

/** Naming any authority drops these, so they are named again. Node lists them itself from 22.15 on. */
function nodeAuthorities(): readonly string[] {
  const { getCACertificates } = tls as { getCACertificates?: () => string[] };
  const { NODE_EXTRA_CA_CERTS: extra = "" } = process.env;
  return (
    getCACertificates?.() ?? [...tls.rootCertificates, ...(existsSync(extra) ? [readFileSync(extra, "utf8")] : [])]
  );
}
