import { httpUrl } from "../project/environment.ts";
import { openProject, type Project } from "../project/project.ts";
import { type AdminRequest, localAdmin, remoteAdmin } from "../release/admin-client.ts";
import { print, printJson } from "../terminal/output.ts";
import { during } from "../wiring/lifetime.ts";
import { jsonOption, type Program, parsedBy } from "./options.ts";

/** A command that works on the project's store or, with `--url`, on a remote server. */
export function adminCommand(program: Program, name: string, description: string) {
  return program
    .command(name)
    .description(description)
    .option("--url <server>", "work on this server, with SKILLWAY_ADMIN_TOKEN", parsedBy(httpUrl))
    .addOption(jsonOption());
}

export type AdminCommand = ReturnType<typeof adminCommand>;

/** Makes one request of the admin API, and prints its answer. */
export function callAdmin<T extends object>(
  program: Program,
  { url, json }: ReturnType<AdminCommand["opts"]>,
  request: AdminRequest | ((project: Project) => AdminRequest),
  describe: (answer: T) => string,
  warningsOf = (answer: T & { warnings?: string[] }) => answer.warnings ?? [],
): Promise<T> {
  return during(async (lifetime) => {
    const project = openProject(program.opts().dir);
    const admin = url ? remoteAdmin(project, url) : (await localAdmin(project, lifetime)).admin;
    const sent = typeof request === "function" ? request(project) : request;
    const answer = await admin<T & { warnings?: string[] }>(sent);
    for (const warning of warningsOf(answer)) project.logger.warn({}, warning);
    if (json) printJson(answer);
    else print(describe(answer));
    if (sent.query?.dry_run) project.logger.info({}, "Nothing was changed.");
    return answer;
  });
}
