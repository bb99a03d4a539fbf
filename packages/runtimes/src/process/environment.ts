import { exemptHosts, hasProxy } from "@skillway/core/network";

export type Environment = Record<string, string | undefined>;

const PASSED = new Set([
  "PATH",
  ...["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "NODE_USE_ENV_PROXY"],
  ...[
    "NODE_EXTRA_CA_CERTS",
    "NODE_USE_SYSTEM_CA",
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    "REQUESTS_CA_BUNDLE",
    "CURL_CA_BUNDLE",
  ],
  // Windows programs need these to start and to open sockets.
  ...["SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT"],
]);

/** The part of the server's environment that every skill sees. Names match in either case, as `https_proxy` must. */
export function sharedEnvironment(env: Environment): Environment {
  const shared = Object.fromEntries(Object.entries(env).filter(([name]) => PASSED.has(name.toUpperCase())));
  if (!hasProxy(env)) return shared;
  // Python, curl and their like would send loopback to the proxy too. They know `*` only when it stands alone.
  const listed = exemptHosts(env);
  const exempt = listed.includes("*") ? "*" : [...listed, "localhost", "127.0.0.1", "::1"].join(",");
  return { ...shared, NO_PROXY: exempt, no_proxy: exempt };
}
