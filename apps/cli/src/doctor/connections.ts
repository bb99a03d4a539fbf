import { CONNECT_PATH, Connections, isPersonal, type OAuth, type Provider, providerOf, siteOf } from "@skillway/core";
import type { Diagnosis } from "@skillway/core/adapter-kit";
import type { Project } from "../project/project.ts";
import type { FolderSkill } from "../project/skill-folders.ts";
import { connectionMeans, faultsOfConnections, requireSharedKey } from "../wiring/connections.ts";
import { during } from "../wiring/lifetime.ts";
import { openStore } from "../wiring/store.ts";
import { attempt, failed, ok, warning } from "./finding.ts";

const SHORTEST_KEY = 32;

/** Nothing, for a project that has no connections and declares none. */
export async function examineConnections(project: Project, skills: readonly FolderSkill[]): Promise<Diagnosis[]> {
  const manifests = skills.map(({ manifest }) => manifest);
  const faults = faultsOfConnections(project, manifests).map(failed);
  const names = Object.keys(project.settings.connections);
  if (names.length === 0) return faults;

  const means = connectionMeans(project);
  const found = [...faults, ...(await attempt(() => examineKey(project)))];
  for (const name of faults.length > 0 ? [] : names) {
    const diagnoses = await attempt(() => examineProvider(project, means.oauth, providerOf(project, name)));
    found.push(...diagnoses.map((each) => ({ ...each, message: `${name}: ${each.message}` })));
  }
  return found;
}

async function examineKey(project: Project): Promise<Diagnosis[]> {
  requireSharedKey(project);
  const { kept, unreadable } = await during(async (lifetime) =>
    new Connections({ ...project, ...connectionMeans(project), store: await openStore(project, lifetime) }).count(),
  );
  const isWeak = (project.variables.SKILLWAY_ENCRYPTION_KEY?.length ?? SHORTEST_KEY) < SHORTEST_KEY;
  return [
    unreadable > 0
      ? failed(
          `${unreadable} of ${kept} connected accounts were encrypted with another SKILLWAY_ENCRYPTION_KEY. Put that key back, or those people will be asked to connect again.`,
        )
      : ok(`Connected accounts: ${kept}.`),
    ...(isWeak ? [warning(`SKILLWAY_ENCRYPTION_KEY has under ${SHORTEST_KEY} characters, so it may be guessed.`)] : []),
  ];
}

async function examineProvider({ env }: Project, oauth: OAuth, provider: Provider): Promise<Diagnosis[]> {
  if (!isPersonal(provider)) {
    await oauth.clientCredentials(provider);
    return [ok("The provider gives the company's account a token.")];
  }
  const redirectUri = `${siteOf(env)}${CONNECT_PATH}/callback`;
  const { origin } = new URL(await oauth.authorizeUrl(provider, { redirectUri, state: "doctor", verifier: "doctor" }));
  return [ok(`People agree at ${origin}, where ${redirectUri} must be registered as a redirect address.`)];
}
