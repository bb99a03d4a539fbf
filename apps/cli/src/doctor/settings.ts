import { messageOf, settingsSchema, systemClock } from "@skillway/core";
import type { Diagnosis } from "@skillway/core/adapter-kit";
import { Network } from "@skillway/core/network";
import { oidcConfig } from "@skillway/server";
import { type Env, readVariables } from "../project/environment.ts";
import { ENV_FILE, type Project, projectFolder, readEnv, readSettings, SETTINGS_FILE } from "../project/project.ts";
import { terminalLogger } from "../terminal/logger.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { failed, ok } from "./finding.ts";

export interface Examined {
  /** With defaults in place of whatever is wrong, so that the other checks can go on. */
  project: Project;
  /** The variables whose values were wrong. */
  refused: string[];
  found: Diagnosis[];
}

/** Opens a project as `start` would, but goes on past each fault. */
export function examineSettings(folder: string, terminal: Terminal): Examined {
  const dir = projectFolder(folder);
  const faults: Diagnosis[] = [];
  function tolerate<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      faults.push(...messageOf(error).split("\n").map(failed));
      return undefined;
    }
  }

  const env = tolerate(() => readEnv(dir, terminal.host.env)) ?? terminal.host.env;
  const refused = Object.keys(env).filter((name) => !tolerate(() => readVariables({ [name]: env[name] })));
  const without = (...names: string[]): Env => ({ ...env, ...Object.fromEntries(names.map((name) => [name, ""])) });
  // Of sound values, only the two keys can be at odds.
  const variables =
    tolerate(() => readVariables(without(...refused))) ?? readVariables(without(...refused, "SKILLWAY_ADMIN_TOKEN"));
  const settings = tolerate(() => readSettings(dir)) ?? settingsSchema.parse({});
  tolerate(() => oidcConfig(env));

  const project = {
    dir,
    settings,
    env,
    variables,
    network: new Network(env),
    clock: systemClock,
    logger: terminalLogger(terminal, variables.LOG_LEVEL),
  };
  const sound = ok(`No fault in ${SETTINGS_FILE}, ${ENV_FILE} or the environment.`);
  return { project, refused, found: faults.length > 0 ? faults : [sound] };
}
