import { openProject } from "../project/project.ts";
import { secretsOf } from "../project/secrets.ts";
import { print, printJson } from "../terminal/output.ts";
import { during } from "../wiring/lifetime.ts";
import { openStore } from "../wiring/store.ts";
import { jsonOption, type Program } from "./options.ts";

export function secretsCommand(program: Program): void {
  program
    .command("secrets")
    .description("print the API key, the admin token and the widget's signing secret")
    .addOption(jsonOption())
    .action(({ json }) =>
      during(async (lifetime) => {
        const project = openProject(program.opts().dir);
        const secrets = await secretsOf(project.variables, (await openStore(project, lifetime)).records);
        if (json) printJson(secrets);
        else for (const [name, value] of Object.entries(secrets)) print(`${name}=${value}`);
      }),
    );
}
