import { type HttpExecution, type Invocation, messageOf, type Runtime, withIntegers } from "@skillway/core";
import type { Network } from "@skillway/core/network";
import { fault, type Outcome } from "../host/protocol.ts";
import type { Environment } from "../process/environment.ts";
import { returned, threw, timedOut, unreached, withoutSecrets } from "../remote/attempts.ts";
import { causeOf, patientNetwork } from "../remote/network.ts";
import { Unfillable } from "../remote/templates.ts";
import { isFile, readFileAnswer } from "./file-answer.ts";
import { linkAfter, urlOfPage } from "./pages.ts";
import { buildRequest, type HttpRequest } from "./request.ts";
import { readResponse } from "./response.ts";
import { withUpload } from "./upload.ts";

const REDIRECTS = [301, 302, 303, 307, 308];
const MOST_REDIRECTS = 5;

/** Runs `runtime: http` skills, each call one request. Of `env` it reads the proxy settings. */
export function createHttpRuntime({ env }: { env: Environment }): Runtime {
  const network = patientNetwork(env);
  return {
    serves: (name) => name === "http",
    async invoke(invocation) {
      const { execution } = invocation.skill;
      if (execution.runtime !== "http") throw new TypeError(`${execution.runtime} is not the http runtime.`);
      return { ...(await call(network, execution, invocation)), cold: false };
    },
    close: () => network.close(),
  };
}

async function call(network: Network, execution: HttpExecution, invocation: Invocation): Promise<Outcome> {
  const { skill, handler, caller, env, connections, link } = invocation;
  const params = withIntegers(skill.input, invocation.params, BigInt);
  let request: HttpRequest;
  try {
    request = buildRequest(execution, { params, caller, env, connections });
  } catch (error) {
    if (!(error instanceof Unfillable)) throw error;
    const { param, message } = error;
    return handler === "check" && param ? returned({ ask: param, message }) : fault("NOT_STARTED", message);
  }
  if (link) request.url = urlOfPage(execution, request.url, link);
  // Nobody is asked to confirm a request that can't be made.
  if (handler === "check") return returned(null);
  try {
    request = await withUpload(request, invocation.services);
  } catch (error) {
    return fault("NOT_STARTED", messageOf(error));
  }
  const credentials = request.headers.get("authorization")?.split(" ").slice(1);
  return withoutSecrets(await send(network, request, invocation), invocation, credentials);
}

async function send(network: Network, first: HttpRequest, { skill, signal, services }: Invocation): Promise<Outcome> {
  let request = first;
  try {
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const { url, method, headers, body } = request;
      const response = await network.fetch(url, { method, headers: [...headers], body, signal, redirect: "manual" });
      const location = REDIRECTS.includes(response.status) && response.headers.get("location");
      if (!location && isFile(response, skill)) return await readFileAnswer(response, skill, services);
      if (!location) {
        const outcome = await readResponse(response, skill, request !== first);
        const link = outcome.kind === "returned" && linkAfter(skill, url, response.headers.get("link"), outcome.value);
        return link ? { ...outcome, link } : outcome;
      }

      await response.body?.cancel();
      const next = redirected(request, response.status, URL.parse(location, url.href));
      if (typeof next === "string") return threw(`HTTP_${response.status}`, next);
      request = next;
    }
    return threw(undefined, `The API redirected more than ${MOST_REDIRECTS} times.`);
  } catch (error) {
    if (signal.aborted) return timedOut(skill);
    const { message, unsent } = causeOf(error);
    const said = `The request to ${first.url.host} failed: ${message}`;
    return unsent && request === first ? unreached(skill, said) : threw(undefined, said, true);
  }
}

/** The request to make next, or why there is none. Any header may hold a secret, so none leaves its origin. */
function redirected(request: HttpRequest, status: number, url: URL | null): HttpRequest | string {
  if (url?.origin !== request.url.origin) {
    return `The API redirected to ${url?.origin ?? "no valid address"}, and only redirects within its own origin are followed.`;
  }
  if (status >= 307 || request.method === "GET" || request.method === "HEAD") return { ...request, url };
  if (status === 303) return { ...request, url, method: "GET", body: null };
  // A browser would go on with a GET, and a write that was never made would pass for done.
  return `The API redirected a ${request.method} to ${url.pathname}. Put the right address in the skill's url.`;
}
