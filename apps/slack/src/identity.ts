import { type Account, MINUTE, SECOND } from "@skillway/core";
import type { webApi } from "@slack/bolt";
import { LRUCache } from "lru-cache";
import { accountOf } from "./address.ts";
import { type Parts, unless, type WebClient, within } from "./api.ts";
import { Groups } from "./groups.ts";
import type { Installation } from "./installation.ts";

type User = NonNullable<webApi.UsersInfoResponse["user"]>;
type Profile = Pick<User, "id" | "team_id" | "name" | "real_name" | "tz" | "locale" | "deleted" | "is_bot"> &
  Pick<User, "is_restricted" | "is_ultra_restricted" | "is_stranger" | "is_email_confirmed" | "enterprise_user"> & {
    profile?: { email?: string; real_name?: string };
  };

/** Names are looked up before a message is stored, within Slack's three seconds for acknowledging it. */
const NAME_WAIT = SECOND;

/** Who people are, as Slack tells it. */
export class People {
  readonly #profiles = new LRUCache<string, Profile>({
    max: 5000,
    ttl: 10 * MINUTE,
    fetchMethod: (id) => this.#profileOf(id),
  });
  /** The core asks again at every turn while the groups are unchecked, which must not use up `users.info` as well. */
  readonly #unchecked: LRUCache<string, Profile>;
  readonly #groups: Groups;

  constructor(
    private readonly client: WebClient,
    private readonly parts: Parts,
  ) {
    this.#unchecked = new LRUCache({ max: 5000, ttl: MINUTE, ttlResolution: 0, perf: parts.clock });
    this.#groups = new Groups(client, parts);
  }

  async lookUp(installation: Installation, id: string): Promise<Account> {
    const user = this.#unchecked.get(id) ?? (await this.#profileOf(id));
    this.#profiles.set(id, user);
    const account = describe(installation, user);
    if (user.deleted) return { ...account, groups: [] };

    const found = await Promise.all(workspacesOf(installation, user).map((team) => this.#groups.of(team, id)));
    const held = new Set(found.flatMap(({ ids }) => ids.map((group) => `slack:group:${group}`)));
    const known = { ...account, groups: [`slack:user:${id}`, ...held] };
    if (found.every(({ isCurrent }) => isCurrent)) return known;
    this.#unchecked.set(id, user, { noUpdateTTL: true });
    return { ...known, unchecked: true };
  }

  async findByEmail(installation: Installation, email: string): Promise<Account | undefined> {
    const found = await unless(["users_not_found"], this.client.users.lookupByEmail({ email }));
    const account = found?.user && describe(installation, found.user);
    return account?.email ? account : undefined;
  }

  /** Falls back to the id, as a name is not worth losing the message for. */
  async name(id: string): Promise<string> {
    const user = await within(this.parts.clock, NAME_WAIT, this.#profiles.fetch(id)).catch(() => undefined);
    return (user && nameOf(user)) ?? id;
  }

  /** The person's own workspace, which in Slack Connect or an organisation isn't the bot's. */
  async teamOf(id: string): Promise<string | undefined> {
    return (await this.#profiles.fetch(id))?.team_id;
  }

  async #profileOf(id: string): Promise<Profile> {
    return { ...(await this.client.users.info({ user: id, include_locale: true })).user, id };
  }
}

function describe(installation: Installation, user: Profile): Account {
  const limited = user.is_restricted || user.is_ultra_restricted || user.deleted || user.is_bot;
  const member = isColleague(installation, user) && !limited;
  return {
    id: accountOf(installation.team, user.id ?? ""),
    standing: member ? "member" : "signed-in",
    name: nameOf(user),
    email: member && user.is_email_confirmed !== false ? user.profile?.email : undefined,
    locale: user.locale,
    timezone: user.tz,
  };
}

function isColleague({ team, enterprise }: Installation, user: Profile): boolean {
  if (enterprise && user.enterprise_user?.enterprise_id === enterprise) return true;
  // `is_stranger` misses people from other companies who share a channel with the bot, so the team decides.
  return !user.is_stranger && (user.team_id === team || user.enterprise_user?.teams?.includes(team) === true);
}

/** Those whose user groups the token can list, and the person may be in. */
function workspacesOf(installation: Installation, user: Profile): string[] {
  if (!installation.isOrgWide) return [installation.team];
  if (!isColleague(installation, user)) return [];
  return user.enterprise_user?.teams ?? (user.team_id ? [user.team_id] : []);
}

function nameOf(user: Profile): string | undefined {
  return user.profile?.real_name || user.real_name || user.name;
}
