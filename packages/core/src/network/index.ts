export { messageOf } from "../base/errors.ts";
export { AUTHORITY_VARIABLES, readAuthorities } from "./authorities.ts";
export { Network } from "./network.ts";
export { exemptHosts, hasProxy, proxyNamed } from "./proxies.ts";
