import type { Persona, PlayRequest } from "@skillway/server";
import { useQuery } from "@tanstack/react-query";
import { parseAsString, useQueryStates } from "nuqs";
import { queries } from "../data/queries.ts";
import { Select } from "../parts/fields.tsx";
import { PlatformSelect } from "../parts/filters.tsx";

export type Acting = Pick<PlayRequest, "platform" | "as" | "timezone" | "locale">;

const ADDRESS = { platform: parseAsString.withDefault("web"), as: parseAsString.withDefault("*") };

/** Whom the admin acts as and where, kept in the address, with the controls that set it. */
export function useActing() {
  const [{ platform, as: wanted }, set] = useQueryStates(ADDRESS);
  const access = useQuery(queries.access()).data;
  const personas: [Persona, string][] = [
    ["*", "Full access"],
    ...(access?.admitted ? access.roles : []).map((role): [Persona, string] => [`role:${role}`, `Role: ${role}`]),
    ["member", "Member, no role"],
    ["signed-in", "Signed-in guest"],
    ["anonymous", "Anonymous"],
  ];
  // A link that names a role which is gone must not grant more than it meant to.
  const as = personas.find(([persona]) => persona === wanted)?.[0] ?? "member";
  const timezone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const acting: Acting = { platform, as, timezone, locale: navigator.language };
  const controls = (
    <>
      <Select label="As" value={as} options={personas} onChange={(as) => set({ as })} />
      <PlatformSelect value={platform} onChange={(platform) => set({ platform })} />
    </>
  );
  return { acting, controls };
}
