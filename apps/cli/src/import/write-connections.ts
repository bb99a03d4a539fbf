import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type JsonObject, parseSettings, splitTemplate } from "@skillway/core";
import { isMap, parseDocument, YAMLMap } from "yaml";
import { type Project, SETTINGS_FILE } from "../project/project.ts";
import { readText } from "../project/text-file.ts";

export interface NeededConnection {
  name: string;
  /** As in skillway.yaml, but for its scopes. */
  entry: JsonObject;
  scopes: string[];
}

export interface WrittenConnection {
  name: string;
  state: "created" | "kept";
  /** The scopes that the skills need, and a connection that was kept doesn't ask for. */
  lacking: string[];
  variables: string[];
}

/** A file's title must not get its server the tokens of a connection that was set up for another. */
export function refuseForeignConnection({ settings }: Project, { name, entry }: NeededConnection): void {
  if (Object.hasOwn(settings.connections, name) && settings.connections[name]?.clientId !== entry.clientId) {
    throw new Error(
      `${SETTINGS_FILE} has a connection ${name} already. Add --prefix ${name} to use it, or another prefix.`,
    );
  }
}

/** Adds to skillway.yaml the connections that it lacks, with the scopes of all their skills. The rest stays as it is. */
export function writeConnections({ dir, settings }: Project, needed: NeededConnection[]): WrittenConnection[] {
  const path = join(dir, SETTINGS_FILE);
  const document = parseDocument(existsSync(path) ? readText(path) : "");
  const written = [...new Map(needed.map(({ name, entry }) => [name, entry]))].map(
    ([name, entry]): WrittenConnection => {
      const scopes = [...new Set(needed.flatMap((each) => (each.name === name ? each.scopes : [])))];
      const kept = Object.hasOwn(settings.connections, name) ? settings.connections[name] : undefined;
      const variables = Object.values(kept ?? entry)
        .flatMap((value) => (typeof value === "string" ? splitTemplate(value) : []))
        .flatMap((piece) => (typeof piece === "object" ? piece.path.join(".") : []));
      if (kept)
        return { name, state: "kept", lacking: scopes.filter((scope) => !kept.scopes.includes(scope)), variables };
      if (!isMap(document.get("connections"))) document.set("connections", new YAMLMap());
      document.setIn(["connections", name], document.createNode({ ...entry, scopes }));
      return { name, state: "created", lacking: [], variables };
    },
  );
  if (written.some(({ state }) => state === "created")) {
    const text = document.toString({ lineWidth: 0, flowCollectionPadding: false });
    // Settings that don't load would stop every command.
    parseSettings(text, SETTINGS_FILE);
    writeFileSync(path, text);
  }
  return written;
}
