import { BlockList, isIP } from "node:net";
import { unescape as percentDecode } from "node:querystring";
import { NetworkError } from "../base/errors.ts";

export type NetworkEnv = Readonly<Record<string, string | undefined>>;

export interface ProxyServer {
  /** Without the user and password, so that it may be shown. */
  url: URL;
  /** Those that the proxy gets with every request. */
  headers: Record<string, string>;
}

const LOOPBACK = ["localhost", "127.0.0.0/8", "::1", "0.0.0.0", "::"];

/** The lower-case name wins, as it does for curl. */
function read(env: NetworkEnv, name: string): string | undefined {
  return env[name.toLowerCase()]?.trim() || env[name]?.trim() || undefined;
}

export function hasProxy(env: NetworkEnv): boolean {
  return (read(env, "HTTPS_PROXY") ?? read(env, "HTTP_PROXY")) !== undefined;
}

/** The entries of `NO_PROXY`. */
export function exemptHosts(env: NetworkEnv): string[] {
  return (
    read(env, "NO_PROXY")
      ?.toLowerCase()
      .match(/[^\s,]+/g) ?? []
  );
}

/** The proxy through which an http or https URL is reached, if any. */
export function proxyFor(env: NetworkEnv, url: URL): ProxyServer | undefined {
  if (!hasProxy(env)) return undefined;
  if ([...LOOPBACK, ...exemptHosts(env)].some((entry) => covers(entry, url))) return undefined;
  return (url.protocol === "https:" && proxyNamed(env, "HTTPS_PROXY")) || proxyNamed(env, "HTTP_PROXY");
}

export function proxyNamed(env: NetworkEnv, variable: "HTTPS_PROXY" | "HTTP_PROXY"): ProxyServer | undefined {
  const value = read(env, variable);
  if (!value) return undefined;
  const url = URL.parse(value.includes("://") ? value : `http://${value}`);
  // A / ? or # in a password makes the start of it pass for the host, which errors would then show.
  if (!url || !/^https?:$/.test(url.protocol) || `${url.pathname}${url.search}${url.hash}`.includes("@")) {
    throw new NetworkError(
      `${variable} must be an http or https address, such as http://user:password@proxy.example.com:3128, with special characters in the password percent-encoded.`,
    );
  }
  const headers = url.username || url.password ? { "proxy-authorization": `Basic ${basicToken(url)}` } : {};
  return { url: new URL(url.origin), headers };
}

/** Each proxy's password, alone and with its user, in every form in which a program that was given it might repeat it. */
export function proxySecrets(env: NetworkEnv): { passwords: string[]; logins: string[] } {
  const found = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "ALL_PROXY", "all_proxy"].flatMap((name) => {
    const [, username = "", password] = /^(?:\w+:\/\/)?([^:]*):(.+)@/.exec(env[name]?.trim() ?? "") ?? [];
    return password ? [{ username, password }] : [];
  });
  const spellings = (text: string) => [text, percentDecode(text)];
  return {
    passwords: found.flatMap(({ password }) => spellings(password)),
    logins: found.flatMap((each) => [...spellings(`${each.username}:${each.password}`), basicToken(each)]),
  };
}

function basicToken({ username, password }: Pick<URL, "username" | "password">): string {
  return Buffer.from(`${percentDecode(username)}:${percentDecode(password)}`).toString("base64");
}

export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|[\].]$/g, "");
}

export function portOf({ port, protocol }: URL): number {
  return Number(port) || (protocol === "https:" ? 443 : 80);
}

/** An entry of `NO_PROXY` is `*`, a domain with all below it, an address or a range of them, and may have a port. */
function covers(entry: string, url: URL): boolean {
  const [, name = entry, port] = /^\[(.+)\](?::(\d+))?$/.exec(entry) ?? /^([^:]+):(\d+)$/.exec(entry) ?? [];
  if (port && Number(port) !== portOf(url)) return false;
  if (name === "*") return true;
  const host = hostOf(url);
  return isIP(host) ? isInRange(host, name) : `.${host}`.endsWith(`.${name.replace(/^\*?\.|\.$/g, "")}`);
}

function isInRange(host: string, range: string): boolean {
  const familyOf = (address: string) => (isIP(address) === 6 ? "ipv6" : "ipv4");
  const [, first = "", bits] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? [];
  const allBits = isIP(first) === 6 ? 128 : 32;
  if (!isIP(first) || Number(bits) > allBits) return false;
  const addresses = new BlockList();
  addresses.addSubnet(first, Number(bits ?? allBits), familyOf(first));
  return addresses.check(host, familyOf(host));
}
