import semver from "semver";
import { didYouMean } from "../base/yaml-document.ts";
import { DEFAULT_PLATFORM } from "../model/platform.ts";
import type { Manifest, Skill } from "../model/skill/manifest.ts";
import { dependenciesOf, needsOf, optionSources } from "../model/skill/needs.ts";
import type { Catalogue } from "./catalogue.ts";
import { listVersions, refuse } from "./edits.ts";
import { checkActions } from "./manifest/check-actions.ts";
import { checkPlaybook } from "./manifest/check-playbook.ts";
import type { Dependent } from "./views.ts";

export function dependentsOf({ skills }: Catalogue, name: string): Dependent[] {
  return skills.flatMap((skill) => {
    const range = needsOf(skill).get(name);
    return range === undefined ? [] : { skill: skill.name, version: skill.version, range };
  });
}

/** Sorts a folder's skills so that each comes after those it needs, and lower versions first. Throws on a circle. */
export function publishOrder<T extends { manifest: Manifest }>(items: readonly T[]): T[] {
  const manifests = items.map(({ manifest }) => manifest).sort((a, b) => semver.compare(a.version, b.version));
  const byName = new Map<string, Manifest[]>();
  for (const manifest of manifests) byName.set(manifest.name, [...(byName.get(manifest.name) ?? []), manifest]);
  const order = neededFirst(manifests, (name) => byName.get(name) ?? []);
  const places = new Map(order.map((manifest, place) => [manifest, place]));
  return [...items].sort((a, b) => (places.get(a.manifest) ?? 0) - (places.get(b.manifest) ?? 0));
}

/** Throws if the manifest needs a skill that isn't there or, through others, needs itself. */
export function checkDependencies({ histories }: Catalogue, manifest: Manifest): void {
  const published = (name: string) => histories.get(name)?.versions ?? [];
  neededFirst([manifest], (name) => (name === manifest.name ? [manifest, ...published(name)] : published(name)));

  for (const [name, range] of needsOf(manifest)) {
    const needs = `${nameAndVersion(manifest)} needs ${name}${range === "*" ? "" : ` ${range}`}`;
    const history =
      histories.get(name) ??
      refuse(`${needs}, which isn't published${didYouMean(name, [...histories.keys()]) || ". Publish that first."}`);
    if (history.release.retired) refuse(`${needs}, which is retired.`);
    const fitting = within(history.versions, range);
    if (fitting.length === 0) refuse(`${needs}, and no version fits. ${listVersions(history, DEFAULT_PLATFORM)}`);
    if (optionSources(manifest).includes(name) && !fitting.some(({ effect }) => effect === "read")) {
      refuse(`${needs} for x-options, which takes a skill whose effect is read.`);
    }
  }
  for (const check of [checkPlaybook, checkActions]) {
    check(
      manifest,
      (path, cause) => refuse(`${nameAndVersion(manifest)}: ${path.join(".")}: ${cause}.`),
      (name) => within(published(name), manifest.depends[name] ?? "*")[0],
    );
  }
}

export function nameAndVersion({ name, version }: Manifest): string {
  return `${name} ${version}`;
}

/** A range leads to every version within it, since a pin or a rollback may make any of them the served one. */
function neededFirst(roots: readonly Manifest[], versionsOf: (name: string) => readonly Manifest[]): Manifest[] {
  const done = new Set<Manifest>();
  const path = new Set<Manifest>();
  const visit = (manifest: Manifest) => {
    if (done.has(manifest)) return;
    if (path.has(manifest)) {
      const circle = [...path, manifest].slice([...path].indexOf(manifest));
      refuse(`The dependencies are circular: ${circle.map(nameAndVersion).join(" → ")}.`);
    }
    path.add(manifest);
    for (const [name, range] of needsOf(manifest)) within(versionsOf(name), range).forEach(visit);
    path.delete(manifest);
    done.add(manifest);
  };
  roots.forEach(visit);
  return [...done];
}

function within(versions: readonly Manifest[], range: string): Manifest[] {
  return versions.filter(({ version }) => semver.satisfies(version, range));
}

/** Every version of these skills, and of those whose outputs they can pass on, at any depth. */
export function sourcesOf({ histories }: Catalogue, names: readonly string[]): Skill[] {
  const reached = new Set(names);
  const versionsOf = (name: string) => histories.get(name)?.versions ?? [];
  for (const name of reached) {
    for (const skill of versionsOf(name)) for (const other of dependenciesOf(skill).keys()) reached.add(other);
  }
  return [...reached].flatMap(versionsOf);
}
