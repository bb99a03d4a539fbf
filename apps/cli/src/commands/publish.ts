import { type Bundle, didYouMean, type Publication, type RouterReport, SkillwayError } from "@skillway/core";
import type { MatrixResponse, SkillResponse } from "@skillway/server";
import { type Destination, goldenRefusals, localDestination } from "../evals/gate.ts";
import { operatorOf } from "../project/operator.ts";
import { openProject, type Project } from "../project/project.ts";
import { type KnownVersion, readSkillFolders, type SkillFolders } from "../project/skill-folders.ts";
import { type AdminClient, localAdmin, remoteAdmin } from "../release/admin-client.ts";
import { DryRunVersions } from "../release/dry-run-versions.ts";
import { documentEmbedder } from "../release/embed-documents.ts";
import { type FolderPublication, publishFolder } from "../release/publish-folder.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { during, type Lifetime } from "../wiring/lifetime.ts";
import { adminCommand } from "./admin-command.ts";
import { type Program, reasonOption } from "./options.ts";

interface Target extends Destination {
  admin: AdminClient;
  versions: KnownVersion[];
  /** Embeds a version's documents, so that a server which shares the store has them at once. */
  embed?(bundle: Bundle): Promise<void>;
  afterwards?(): Promise<void>;
}

export function publishCommand(program: Program, terminal: Terminal): void {
  adminCommand(program, "publish", "publish the folder's new versions")
    .argument("[names...]", "only these skills")
    .option("--hold", "publish without serving, ready for a shadow or a canary")
    .option("--dry-run", "check each version, and publish nothing")
    .option("--force", "publish without running the golden cases")
    .addOption(reasonOption())
    .action((names, { url, json, hold, dryRun, force, reason }) =>
      during(async (lifetime) => {
        const project = openProject(program.opts().dir, terminal);
        const target = await (url ? remote(project, url) : local(project, lifetime));
        const folders = await readSkillFolders(project.dir, target.versions, project);
        const chosen = only(names, folders);
        const refusals = force
          ? new Map<string, string>()
          : await goldenRefusals(project, target, { skills: folders.skills, chosen: chosen.skills });
        const assumed = dryRun ? new DryRunVersions() : undefined;
        const result = await publishFolder(project, chosen, refusals, async (bundle) => {
          if (!dryRun) await target.embed?.(bundle);
          const publication = await target.admin<Publication>({
            method: "POST",
            path: ["skills"],
            query: { dry_run: dryRun, reason },
            body: { ...bundle, hold, assume: assumed?.neededBy(bundle) },
          });
          assumed?.add(bundle);
          return publication;
        });
        if (!dryRun) await target.afterwards?.();
        for (const fault of result.faults) terminal.fail(fault);
        if (json) terminal.printJson(result);
        else terminal.print(describe(result, dryRun ? "Would publish" : hold ? "Published and held" : "Published"));
      }),
    );
}

async function local(project: Project, lifetime: Lifetime): Promise<Target> {
  const { admin, store, engine } = await localAdmin(project, lifetime);
  const afterwards = () => engine.registry.seedPins(project.settings.pins, { actor: operatorOf(project).id });
  const { versions } = await store.registry.snapshot();
  return {
    ...localDestination(engine.registry, store),
    admin,
    versions,
    afterwards,
    embed: documentEmbedder(project, lifetime, store),
  };
}

async function remote(project: Project, url: string): Promise<Target> {
  const admin = remoteAdmin(project, url);
  const { skills } = await admin<MatrixResponse>({ method: "GET", path: ["skills"] });
  return {
    admin,
    status: async () => skills,
    tuning: async () => (await admin<RouterReport>({ method: "GET", path: ["router"] })).served,
    versions: skills.flatMap(({ name, versions }) => versions.map((each) => ({ ...each, name }))),
    versionsOf: async (name) => (await admin<SkillResponse>({ method: "GET", path: ["skills", name] })).versions,
  };
}

function only(names: string[], folders: SkillFolders): SkillFolders {
  if (names.length === 0) return folders;
  const skills = folders.skills.filter(({ manifest }) => names.includes(manifest.name));
  const absent = names.find((name) => !skills.some(({ manifest }) => manifest.name === name));
  if (!absent) return { skills, faults: [] };
  const suggestion = didYouMean(
    absent,
    folders.skills.map(({ manifest }) => manifest.name),
  );
  throw new SkillwayError(
    "NOT_FOUND",
    [`No skill named "${absent}" loads from the folder${suggestion || "."}`, ...folders.faults].join("\n"),
  );
}

function describe({ published, unchanged }: FolderPublication, verb: string): string {
  const lines = published.map(({ name, version }) => `${verb} ${name} ${version}`);
  return [...lines, `${published.length} new, ${unchanged} unchanged.`].join("\n");
}
