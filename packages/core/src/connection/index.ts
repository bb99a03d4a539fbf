export { type ConnectionMeans, Connections, NO_MEANS } from "./connections.ts";
export { CONNECT_PATH, type ConnectOutcome } from "./consent.ts";
export { isPersonal } from "./keyring.ts";
export { isSafeForTokens, providerOf, siteOf } from "./providers.ts";
