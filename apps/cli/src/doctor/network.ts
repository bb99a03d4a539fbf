import { messageOf } from "@skillway/core";
import type { Diagnosis } from "@skillway/core/adapter-kit";
import { AUTHORITY_VARIABLES, exemptHosts, proxyNamed, readAuthorities } from "@skillway/core/network";
import type { Project } from "../project/project.ts";
import { failed, ok } from "./finding.ts";

/** Says which way requests go. The checks of the models and platforms then try it. */
export function examineNetwork({ env }: Project): Diagnosis[] {
  const authorities = AUTHORITY_VARIABLES.flatMap((name) => {
    const file = env[name];
    if (!file) return [];
    return stated(() => {
      readAuthorities(name, file);
      return `The certificate authorities in ${file} are trusted (${name}).`;
    });
  });
  return [stated(() => proxiesOf(env)), ...authorities];
}

function proxiesOf(env: Project["env"]): string {
  const http = proxyNamed(env, "HTTP_PROXY")?.url.origin;
  const https = proxyNamed(env, "HTTPS_PROXY")?.url.origin ?? http;
  if (!https) return "No proxy is set.";
  const plain = http === https ? "so does plain http" : `plain http goes ${http ? `through ${http}` : "directly"}`;
  const exempt = ["loopback", ...exemptHosts(env)].join(", ");
  return `Traffic over https goes through the proxy ${https}, and ${plain}. Never proxied: ${exempt}.`;
}

function stated(find: () => string): Diagnosis {
  try {
    return ok(find());
  } catch (error) {
    return failed(messageOf(error));
  }
}
