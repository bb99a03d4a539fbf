import type { Adapter, Store } from "@skillway/core";
import { createSlackAdapter, slackConfig } from "@skillway/slack";
import type { Project } from "../project/project.ts";

/** Checks the platforms' variables at once. Their SDKs load only when the returned function is called. */
export function configurePlatforms({ env, clock, logger }: Project): (store: Store) => Promise<Adapter[]> {
  const slack = slackConfig(env);
  return () => Promise.all([...(slack ? [createSlackAdapter(slack, { clock, logger })] : [])]);
}
