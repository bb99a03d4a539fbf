import { InvalidArgumentError } from "@commander-js/extra-typings";
import {
  didYouMean,
  Registry,
  randomId,
  SkillwayError,
  type StepReport,
  sayResult,
  sourcesOf,
  versionRange,
  voiceFor,
} from "@skillway/core";
import { operatorOf } from "../project/operator.ts";
import { openProject } from "../project/project.ts";
import { saveFiles, withFilesSent } from "../terminal/files.ts";
import { renderReply } from "../terminal/markdown.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { openEngine } from "../wiring/engine.ts";
import { during } from "../wiring/lifetime.ts";
import { openModels } from "../wiring/models.ts";
import { openStore } from "../wiring/store.ts";
import { overlayFolder } from "../wiring/working-copies.ts";
import { jsonObject, jsonOption, type Program, roleOption } from "./options.ts";
import { seeThrough } from "./see-through.ts";

export function runCommand(program: Program, terminal: Terminal): void {
  program
    .command("run")
    .description("call one skill, with no router and no confirmation")
    .argument("<skill>", "NAME, or NAME@RANGE for another version than the served one", nameAndRange)
    .option("--params <json>", "the parameters, as a JSON object, with a path for each file", jsonObject, {})
    .option("--request-id <id>", "repeat an earlier call's id to get its result, or to take it up again")
    .option("--email <address>", "your address, by which an approver is known to be someone else")
    .addOption(roleOption())
    .addOption(jsonOption())
    .action(({ name, range }, { params: given, requestId = randomId(), email, as: role, json }) =>
      during(async (lifetime) => {
        const project = openProject(program.opts().dir, terminal);
        const account = { ...operatorOf(project, role), email };
        const { store } = await overlayFolder(project, await openStore(project, lifetime), "stored");
        const catalogue = await new Registry(store.registry, project.clock).catalogue();
        const searches = sourcesOf(catalogue, [name]).some(({ execution }) => execution.runtime === "knowledge");
        const engine = openEngine(project, lifetime, store, searches ? await openModels(project, lifetime) : undefined);

        const names = [...catalogue.histories.keys()];
        const suggestion = names.includes(name) ? "" : didYouMean(name, names);

        const caller = await engine.identify(account);
        const served = (await engine.registry.catalogue()).resolve(name, { platform: "cli", caller }, range);
        const params = await withFilesSent(engine, account, served?.input ?? {}, given);
        const request = { skill: name, range, params, account, platform: "cli", requestId };
        const envelope = await seeThrough(engine, request).catch((thrown) => {
          const error = suggestion
            ? new SkillwayError("NOT_FOUND", `There is no skill named "${name}"${suggestion}`)
            : thrown;
          if (json && error instanceof SkillwayError)
            terminal.printJson({ error: { code: error.code, message: error.message, url: error.url } });
          throw error;
        });
        if (json) terminal.printJson(envelope);
        for (const step of json ? [] : (envelope.steps ?? [])) terminal.note(describeStep(step));
        if (envelope.status === "pending") {
          const again = `Once it is decided, repeat this command with --request-id=${requestId}`;
          return terminal.fail(`PENDING: ${name} awaits approval (${envelope.approvals?.join(", ")}). ${again}`);
        }
        await saveFiles(engine, terminal, envelope.files);
        if (envelope.status === "error") return terminal.fail(`${envelope.error.code}: ${envelope.error.message}`);
        const skill = (await engine.registry.catalogue()).continuing(name, envelope.version, { platform: "cli" });
        if (!json && skill)
          terminal.print(
            renderReply(await sayResult(voiceFor(project.settings, {}), skill, { envelope, result: "ok" })),
          );
      }),
    );
}

function nameAndRange(target: string) {
  const [name = "", range] = target.split(/@(.+)/);
  if (versionRange.optional().safeParse(range).success) return { name, range };
  throw new InvalidArgumentError("After the @ comes a semver range, such as ^1.0.0.");
}

function describeStep({ id, status, calls, done, failed }: StepReport): string {
  const causes = failed.map(({ item, code, message }) => `\n  ${item ? `${item}: ` : ""}${code}: ${message}`);
  return `${id}: ${status}${calls > 1 ? `, ${done} of ${calls} done` : ""}${causes.join("")}`;
}
