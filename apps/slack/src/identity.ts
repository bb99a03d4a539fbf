import { type Account, type Clock, type Logger, MINUTE, SECOND } from "@skillway/core";
import type { webApi } from "@slack/bolt";
import { LRUCache } from "lru-cache";
import { accountOf } from "./address.ts";
import { isFinal, refusalOf, unless, type WebClient } from "./api.ts";

type User = NonNullable<webApi.UsersInfoResponse["user"]>;
type Group = NonNullable<webApi.UsergroupsListResponse["usergroups"]>[number];

/** Half of what Slack allows, which leaves room for a second instance. */
const GROUP_LISTS_A_MINUTE = 10;
/** Names are looked up before a message is stored, within Slack's three seconds for acknowledging it. */
const NAME_WAIT = SECOND;

/** Who people are, as Slack tells it. */
export class People {
  readonly #names = new LRUCache<string, string>({
    max: 5000,
    ttl: 10 * MINUTE,
    fetchMethod: async (user) => nameOf((await this.client.users.info({ user })).user ?? {}),
  });
  #groups: Promise<Group[]> | undefined;
  #allowance = { left: 0, until: 0 };

  constructor(
    private readonly client: WebClient,
    private readonly parts: { clock: Clock; logger: Logger },
  ) {}

  async lookUp(team: string, id: string): Promise<Account> {
    const [{ user = {} }, groups] = await Promise.all([
      this.client.users.info({ user: id, include_locale: true }),
      this.#listGroups(),
    ]);
    const held = groups.filter(({ users }) => users?.includes(id)).map((group) => `slack:group:${group.id}`);
    return { ...describe(team, { ...user, id }), groups: user.deleted ? [] : [`slack:user:${id}`, ...held] };
  }

  async findByEmail(team: string, email: string): Promise<Account | undefined> {
    const found = await unless(["users_not_found"], this.client.users.lookupByEmail({ email }));
    const account = found?.user && describe(team, found.user);
    return account?.email ? account : undefined;
  }

  /** Falls back to the id, as a name is not worth losing the message for. */
  name(id: string): Promise<string> {
    return new Promise((resolve) => {
      const cancel = this.parts.clock.after(NAME_WAIT, () => resolve(id));
      this.#names
        .fetch(id)
        .then(
          (name) => resolve(name ?? id),
          () => resolve(id),
        )
        .finally(cancel);
    });
  }

  /** Slack lists groups only all at once, and few times a minute. Past the allowance, that minute's last list serves. */
  #listGroups(): Promise<Group[]> {
    const now = this.parts.clock.now();
    if (now >= this.#allowance.until) this.#allowance = { left: GROUP_LISTS_A_MINUTE, until: now + MINUTE };
    if (this.#groups && this.#allowance.left <= 0) return this.#groups;
    this.#allowance.left -= 1;
    this.#groups = this.client.usergroups.list({ include_users: true }).then(
      ({ usergroups = [] }) => usergroups,
      (error) => {
        if (!isFinal(error)) {
          this.#groups = undefined;
          throw error;
        }
        // Free workspaces have no user groups, and their members are members all the same.
        this.parts.logger.warn({ cause: refusalOf(error) }, "Slack won't list user groups, so none gives a role");
        return [];
      },
    );
    return this.#groups;
  }
}

type Profile = Pick<User, "id" | "team_id" | "name" | "real_name" | "tz" | "locale" | "deleted" | "is_bot"> &
  Pick<User, "is_restricted" | "is_ultra_restricted" | "is_stranger" | "is_email_confirmed" | "enterprise_user"> & {
    profile?: { email?: string; real_name?: string };
  };

function describe(team: string, user: Profile): Account {
  // `is_stranger` misses people from other companies who share a channel with the bot, so the team decides.
  const belongs = user.team_id === team || user.enterprise_user?.teams?.includes(team) === true;
  const outsider = user.is_restricted || user.is_ultra_restricted || user.is_stranger || user.deleted || user.is_bot;
  const member = belongs && !outsider;
  return {
    id: accountOf(team, user.id ?? ""),
    standing: member ? "member" : "signed-in",
    name: nameOf(user),
    email: member && user.is_email_confirmed !== false ? user.profile?.email : undefined,
    locale: user.locale,
    timezone: user.tz,
  };
}

function nameOf(user: Profile): string | undefined {
  return user.profile?.real_name || user.real_name || user.name;
}
