import type { Right } from "@skillway/server";
import { useQuery } from "@tanstack/react-query";
import { queries } from "../data/queries.ts";

/** Whether the person has this right. It only decides what is shown: the server checks every request. */
export function useRight(right: Right): boolean {
  const { data: access } = useQuery(queries.access());
  return access?.admitted === true && access.rights.includes(right);
}
