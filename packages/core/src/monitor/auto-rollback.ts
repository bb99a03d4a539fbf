import { messageOf, SkillwayError } from "../base/errors.ts";
import type { Alert, SendAlert } from "../model/alert.ts";
import { DEFAULT_PLATFORM } from "../model/platform.ts";
import type { Canary } from "../model/release.ts";
import { AUTO_ROLLBACK } from "../model/release.ts";
import type { RoutingTrial } from "../model/router-state.ts";
import type { Settings } from "../model/settings.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { ChangeOptions, Registry } from "../registry/registry.ts";
import { own, type Running } from "../registry/resolve.ts";
import { describeTuning, ROUTER } from "../registry/routing.ts";

export interface AutoRollbackParts {
  registry: Registry;
  settings: Pick<Settings, "releases">;
  alert: SendAlert;
  clock: Clock;
  logger: Logger;
}

interface BadCanary extends Pick<Alert, "skill" | "version" | "platform" | "reason"> {
  /** How the alert's text names it. */
  label: string;
  /** Of its release. It makes sure that only this very canary is withdrawn, and that one instance tells of it. */
  revision: number;
}

/** Withdraws a canary that has been found worse, a skill's or the router's, and tells the admins. */
export class AutoRollback {
  readonly #alerts = new Set<Promise<unknown>>();

  constructor(private readonly parts: AutoRollbackParts) {}

  async withdrawVersion({ trial, platform, candidate }: Running<Canary>, reason: string): Promise<void> {
    const { registry } = this.parts;
    const { name: skill, version } = candidate;
    const release = (await registry.catalogue()).histories.get(skill)?.release;
    if (!release || own(release.canaries, platform)?.id !== trial.id) return;
    const label = `${skill} ${version} on ${platform}`;
    await this.#withdraw({ skill, version, platform, reason, label, revision: release.revision }, (options) =>
      registry.change(skill, { action: "rollback", platform }, options),
    );
  }

  async withdrawTuning(trial: RoutingTrial, reason: string): Promise<void> {
    const { registry } = this.parts;
    const release = (await registry.catalogue()).routerRelease;
    if (release?.routing?.trial?.id !== trial.id) return;
    const version = describeTuning(trial.tuning);
    const label = `the router's canary (${version})`;
    await this.#withdraw(
      { skill: ROUTER, version, platform: DEFAULT_PLATFORM, reason, label, revision: release.revision },
      (options) => registry.reroute({ action: "rollback" }, options),
    );
  }

  /** Waits for the alerts that are on their way. */
  async flush(): Promise<void> {
    await Promise.all(this.#alerts);
  }

  async #withdraw({ label, revision, ...canary }: BadCanary, rollBack: (options: ChangeOptions) => Promise<unknown>) {
    const { settings, alert, clock, logger } = this.parts;
    const { skill, reason } = canary;
    if (!settings.releases.autoRollback) return;
    try {
      await rollBack({ actor: AUTO_ROLLBACK, reason, revision });
    } catch (error) {
      if (error instanceof SkillwayError && error.code === "CONFLICT") return;
      throw error;
    }
    logger.warn(canary, "A canary was rolled back");
    const sent = alert({
      text: `Skillway rolled back ${label}. ${reason}`,
      event: "rollback",
      ...canary,
      at: clock.now(),
    })
      .catch((error) =>
        logger.error({ skill, cause: messageOf(error) }, "An alert couldn't be sent to channels.alerts"),
      )
      .finally(() => this.#alerts.delete(sent));
    this.#alerts.add(sent);
  }
}
