import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Clock, type Logger, parseSettings, type Settings, SkillwayError, systemClock } from "@skillway/core";
import { parse as parseDotenv } from "dotenv";
import { terminalLogger } from "../terminal/logger.ts";
import { type Env, readVariables, type Variables } from "./environment.ts";
import { readText } from "./text-file.ts";

export const SETTINGS_FILE = "skillway.yaml";
export const ENV_FILE = ".env";

/** A project folder, with all of its settings read. */
export interface Project {
  dir: string;
  settings: Settings;
  /** The process's variables over those of `.env`. */
  env: Env;
  variables: Variables;
  clock: Clock;
  logger: Logger;
}

export function openProject(folder: string, createLogger = terminalLogger, inherited: Env = process.env): Project {
  const dir = resolve(folder);
  if (!existsSync(dir) || !statSync(dir).isDirectory()) {
    throw new SkillwayError("NOT_FOUND", `There is no folder ${dir}.`);
  }
  const textOf = (name: string) => (existsSync(join(dir, name)) ? readText(join(dir, name)) : "");
  const env = { ...parseDotenv(textOf(ENV_FILE)), ...inherited };
  const variables = readVariables(env);
  const settings = parseSettings(textOf(SETTINGS_FILE), SETTINGS_FILE);
  return { dir, settings, env, variables, clock: systemClock, logger: createLogger(variables.LOG_LEVEL) };
}
