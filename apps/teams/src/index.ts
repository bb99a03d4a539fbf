export { createTeamsAdapter } from "./adapter.ts";
export { teamsAppPackage, teamsManifest } from "./app-package.ts";
export { type TeamsConfig, teamsConfig } from "./config.ts";
export { diagnoseTeams, diagnoseTeamsApp } from "./diagnose.ts";
