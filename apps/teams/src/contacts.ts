import type { Account, Address, Destination, Records } from "@skillway/core";
import type { Activity } from "./activity.ts";
import { accountOf, addressOf, routeOf, userOf } from "./address.ts";
import { GUID, recordKey, type TeamsConfig } from "./config.ts";
import { type Member, memberOf } from "./identity.ts";
import { placeOf, senderOf } from "./inbound.ts";
import { noteVersion } from "./installed.ts";
import { unlessRefused } from "./refusal.ts";
import type { Sdk } from "./sdk.ts";

/** Finding someone by email can take a call for each. */
const MOST_TEAMS = 20;

/**
 * Whom the bot can reach, and how. Teams has no directory for bots and won't say where one is installed, so
 * what its activities give away is kept in the store, for every process.
 */
export class Contacts {
  constructor(
    private readonly config: TeamsConfig,
    private readonly sdk: Sdk,
    private readonly records: Records,
  ) {}

  async learnFrom(activity: Activity): Promise<void> {
    const { serviceUrl, channelData, type, action } = activity;
    if ((await this.#serviceUrl()) !== serviceUrl) await this.records.set(this.#key("service"), serviceUrl);
    if (channelData?.app?.version) await noteVersion(this.records, this.config, channelData.app.version);

    const leaving = type === "installationUpdate" && action === "remove";
    const team = channelData?.team?.id;
    if (team) return this.#noteTeam(team, leaving);
    if (type !== "installationUpdate" || leaving) return;
    const address = placeOf(activity, this.config.tenantId);
    if (address.shared) return;
    // Someone who only has the app installed can be notified before they ever write.
    const { email } = await this.lookUp(senderOf(activity, address.tenant), address);
    if (email) await this.records.set(this.#key("chat", email.toLowerCase()), address);
  }

  async lookUp(sender: Account, address: Address): Promise<Account> {
    const { account } = await this.#remember(await memberOf(this.sdk, address, userOf(sender.id)));
    return { ...sender, ...account };
  }

  /** Rosters are searched by sign-in name, which for most people is their email address. */
  async findAccount(email: string): Promise<{ account: Account; address: Address } | undefined> {
    const wanted = email.toLowerCase();
    const chat = await this.records.get<Address>(this.#key("chat", wanted));
    const teams = await Promise.all((await this.#teams()).map((team) => this.#channel(team)));
    for (const address of chat ? [chat, ...teams] : teams) {
      const member = await unlessRefused(memberOf(this.sdk, address, wanted));
      if (member?.account.email?.toLowerCase() !== wanted) continue;
      return { account: (await this.#remember(member)).account, address };
    }
    return undefined;
  }

  async locate(destination: Destination): Promise<Address | undefined> {
    if ("account" in destination) return this.chatWith(destination.account);
    if (!/^19:[\w@.=-]+$/.test(destination.channel)) return undefined;
    const address = await this.#channel(destination.channel);
    return (await unlessRefused(this.sdk.probe(routeOf(address)))) ? address : undefined;
  }

  /** Undefined unless the person has the app, or is in a team that has it. */
  async chatWith(account: string): Promise<Address | undefined> {
    const user = await this.teamsIdOf(account);
    const route = user && (await unlessRefused(this.sdk.openChat(await this.#serviceUrl(), user)));
    return route ? addressOf(this.config.tenantId, route, { shared: false }) : undefined;
  }

  /** Their object id stands in until a look-up has given their Teams id. */
  async teamsIdOf(account: string): Promise<string | undefined> {
    const user = userOf(account);
    if (account !== accountOf(this.config.tenantId, user) || !GUID.test(user)) return undefined;
    return (await this.records.get<string>(this.#key("user", user))) ?? user;
  }

  /** An object id opens a chat only with someone who has the app themselves. Their Teams id always does. */
  async #remember(member: Member): Promise<Member> {
    await this.records.set(this.#key("user", userOf(member.account.id)), member.teamsId);
    return member;
  }

  /** Should two processes overwrite each other here, the team's next activity puts it right. */
  async #noteTeam(team: string, leaving: boolean): Promise<void> {
    const teams = await this.#teams();
    if (teams.includes(team) !== leaving) return;
    const next = leaving ? teams.filter((each) => each !== team) : [team, ...teams].slice(0, MOST_TEAMS);
    await this.records.set(this.#key("teams"), next);
  }

  async #teams(): Promise<string[]> {
    return (await this.records.get<string[]>(this.#key("teams"))) ?? [];
  }

  async #channel(conversation: string): Promise<Address> {
    return addressOf(this.config.tenantId, { serviceUrl: await this.#serviceUrl(), conversation }, { shared: true });
  }

  async #serviceUrl(): Promise<string> {
    return (await this.records.get<string>(this.#key("service"))) ?? this.config.serviceUrl;
  }

  #key(...parts: string[]): string {
    return recordKey(this.config, ...parts);
  }
}
