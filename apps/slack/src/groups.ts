import { MINUTE, messageOf } from "@skillway/core";
import { isFinal, type Parts, refusalOf, retryAfterOf, type WebClient } from "./api.ts";

/** Half of what Slack allows, for all instances together. Past it, that minute's last list serves. */
const LISTS_A_MINUTE = 10;
/** How long the last list serves while Slack gives no newer one. */
const KEPT_FOR = 15 * MINUTE;

interface Listing {
  at: number;
  /** The people in each group, by its id. */
  members: Record<string, string[]>;
}

/** Slack lists a workspace's user groups only all at once and few times a minute, so instances share the list. */
export class Groups {
  readonly #underWay = new Map<string, Promise<Listing | undefined>>();

  constructor(
    private readonly client: WebClient,
    private readonly parts: Parts,
  ) {}

  /** Unless it `isCurrent`, Slack has failed, and `ids` are those last known. */
  async of(team: string, user: string): Promise<{ ids: string[]; isCurrent: boolean }> {
    const listing = this.#underWay.get(team) ?? this.#latest(team).finally(() => this.#underWay.delete(team));
    this.#underWay.set(team, listing);
    const { at = Number.NEGATIVE_INFINITY, members = {} } = (await listing) ?? {};
    const ids = Object.keys(members).filter((id) => members[id]?.includes(user));
    return { ids, isCurrent: this.parts.clock.now() - at <= MINUTE };
  }

  async #latest(team: string): Promise<Listing | undefined> {
    const { records, clock, logger } = this.parts;
    const key = `slack:groups:${team}`;
    const mayAsk =
      !(await records.get(`${key}:paused`)) && (await records.count(`${key}:asked`, MINUTE)) <= LISTS_A_MINUTE;
    if (!mayAsk) return records.get<Listing>(key);
    try {
      const listing = { at: clock.now(), members: await this.#list(team) };
      await records.set(key, listing, KEPT_FOR);
      return listing;
    } catch (error) {
      logger.warn({ cause: messageOf(error) }, "Slack didn't list user groups, so the last list serves, if any");
      const wait = retryAfterOf(error);
      if (wait) await records.set(`${key}:paused`, true, wait);
      return records.get<Listing>(key);
    }
  }

  /** Only an organisation-wide token needs `team_id`. Any other ignores it. */
  async #list(team_id: string): Promise<Listing["members"]> {
    try {
      const { usergroups = [] } = await this.client.usergroups.list({ team_id, include_users: true });
      return Object.fromEntries(usergroups.map(({ id = "", users = [] }) => [id, users]));
    } catch (error) {
      if (!isFinal(error)) throw error;
      // Free workspaces have no user groups, and an organisation may keep the app out of a workspace.
      this.parts.logger.warn({ cause: refusalOf(error) }, "Slack won't list user groups, so none gives a role");
      return {};
    }
  }
}
