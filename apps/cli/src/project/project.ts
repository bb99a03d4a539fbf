import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Clock, type Logger, parseSettings, type Settings, SkillwayError, systemClock } from "@skillway/core";
import { Network } from "@skillway/core/network";
import { parse as parseDotenv } from "dotenv";
import { terminalLogger } from "../terminal/logger.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { type Env, readVariables, type Variables } from "./environment.ts";
import { readText } from "./text-file.ts";

export const SETTINGS_FILE = "skillway.yaml";
export const ENV_FILE = ".env";

/** A project folder, with all of its settings read. */
export interface Project {
  dir: string;
  settings: Settings;
  /** The process's variables over those of `.env`. `PWD` is the project's folder, wherever the command was run. */
  env: Env;
  variables: Variables;
  network: Network;
  clock: Clock;
  logger: Logger;
}

export function openProject(
  folder: string,
  terminal: Terminal,
  createLogger = terminalLogger,
  inherited = terminal.host.env,
): Project {
  const dir = projectFolder(folder);
  const env = { ...readEnv(dir, inherited), PWD: dir };
  const variables = readVariables(env);
  const settings = readSettings(dir);
  const network = new Network(env);
  return {
    dir,
    settings,
    env,
    variables,
    network,
    clock: systemClock,
    logger: createLogger(terminal, variables.LOG_LEVEL),
  };
}

export function projectFolder(folder: string): string {
  const dir = resolve(folder);
  if (existsSync(dir) && statSync(dir).isDirectory()) return dir;
  throw new SkillwayError("NOT_FOUND", `There is no folder ${dir}.`);
}

export function readEnv(dir: string, inherited: Env): Env {
  return { ...parseDotenv(textOf(dir, ENV_FILE)), ...inherited };
}

export function readSettings(dir: string): Settings {
  if (!existsSync(join(dir, SETTINGS_FILE)) && existsSync(join(dir, "skillway.yml"))) {
    throw new SkillwayError("INVALID_SETTINGS", `skillway.yml isn't read. Rename it to ${SETTINGS_FILE}.`);
  }
  return parseSettings(textOf(dir, SETTINGS_FILE), SETTINGS_FILE);
}

function textOf(dir: string, name: string): string {
  return existsSync(join(dir, name)) ? readText(join(dir, name)) : "";
}
