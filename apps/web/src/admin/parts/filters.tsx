import { useQuery } from "@tanstack/react-query";
import { queries } from "../data/queries.ts";
import { platformName } from "../format.ts";
import { Select, TextField } from "./fields.tsx";

interface FilterProps {
  value: string;
  onChange(value: string): unknown;
}

export function SkillFilter(props: FilterProps) {
  const names = useQuery(queries.catalogue()).data?.skills.map(({ name }) => name) ?? [];
  return <TextField label="Skill" placeholder="All skills" suggestions={names} {...props} />;
}

/** `any` names the choice of no platform. Without it, one must be chosen. `more` follow the platforms. */
export function PlatformSelect({ any, more = [], ...props }: FilterProps & { any?: string; more?: string[] }) {
  const platforms = useQuery(queries.catalogue()).data?.platforms.filter((each) => each !== "default") ?? [];
  const options = [...platforms, ...more].map((platform) => [platform, platformName(platform)] as const);
  return <Select<string> label="Platform" options={any ? [["", any], ...options] : options} {...props} />;
}
