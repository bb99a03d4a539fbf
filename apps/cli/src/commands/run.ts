import { type Envelope, SkillwayError, sayResult, voiceFor } from "@skillway/core";
import { operatorOf } from "../project/operator.ts";
import { openProject } from "../project/project.ts";
import { renderReply } from "../terminal/markdown.ts";
import { fail, print, printJson } from "../terminal/output.ts";
import { openEngine } from "../wiring/engine.ts";
import { during } from "../wiring/lifetime.ts";
import { openStore } from "../wiring/store.ts";
import { overlayFolder } from "../wiring/working-copies.ts";
import { jsonObject, jsonOption, type Program, roleOption } from "./options.ts";

export function runCommand(program: Program): void {
  program
    .command("run")
    .description("call one skill, with no router and no confirmation")
    .argument("<skill>", "NAME, or NAME@RANGE for another version than the served one")
    .option("--params <json>", "the parameters, as a JSON object", jsonObject, {})
    .addOption(roleOption())
    .addOption(jsonOption())
    .action((target, { params, as: role, json }) =>
      during(async (lifetime) => {
        const project = openProject(program.opts().dir);
        const account = operatorOf(project, role);
        const { store } = await overlayFolder(project, await openStore(project, lifetime), "stored");
        const engine = openEngine(project, lifetime, store);
        const [name = "", range] = target.split(/@(.+)/);

        const envelope: Envelope = await engine
          .execute({ skill: name, range, params, account, platform: "cli" })
          .catch((error) => {
            if (json && error instanceof SkillwayError)
              printJson({ error: { code: error.code, message: error.message } });
            throw error;
          });
        if (json) printJson(envelope);
        if (envelope.status === "error") return fail(`${envelope.error.code}: ${envelope.error.message}`);
        const skill = (await engine.registry.catalogue()).continuing(name, envelope.version, { platform: "cli" });
        if (!json && skill && envelope.status === "ok")
          print(renderReply(sayResult(voiceFor(project.settings, {}), skill, { envelope, result: "ok" })));
      }),
    );
}
