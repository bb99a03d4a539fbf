import { z } from "zod";
import { routerFields } from "./settings.ts";

export const tuningSchema = z
  .strictObject({ model: z.string("must be a name of 1 to 200 characters").trim().min(1).max(200), ...routerFields })
  .partial();

/** A model and router settings, in place of those of the environment and skillway.yaml. */
export type Tuning = z.output<typeof tuningSchema>;

export interface RoutingTrial {
  id: string;
  since: number;
  tuning: Tuning;
  /** The share of callers who get it. Null in shadow. */
  percent: number | null;
}

export interface RouterState {
  served: Tuning;
  trial: RoutingTrial | null;
  /** What was served before, newest first. */
  earlier: Tuning[];
  /** The trial that was rolled back, until the next one begins or what is served changes. */
  withdrawal?: {
    tuning: Tuning;
    at: number;
    actor: string;
    actorName?: string | undefined;
    reason?: string | undefined;
  };
}
