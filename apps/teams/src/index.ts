export { createTeamsAdapter } from "./adapter.ts";
export { teamsAppPackage } from "./app-package.ts";
export { type TeamsConfig, teamsConfig } from "./config.ts";
export { diagnoseTeams } from "./diagnose.ts";
