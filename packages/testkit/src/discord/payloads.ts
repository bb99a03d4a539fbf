import type { Attachment } from "./cdn.ts";
import { CHANNEL_TYPE, type Channel, type Guild, IDS, type Interaction, type Post, type User } from "./guild.ts";
import { EPHEMERAL, LOADING } from "./message-body.ts";

const JOINED = "2026-01-01T00:00:00.000Z";
const IS_GUEST = 1 << 4;
const CONTEXT = { server: 0, withBot: 1, privateChannel: 2 };

export const BOT: User = { id: IDS.bot, name: "Wren", bot: true, roles: [IDS.botRole] };

export function user({ id, name, bot = false }: User) {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: "0", avatar: null, bot };
}

export function member(person: User) {
  return { user: user(person), nick: null, roles: person.roles, joined_at: JOINED, flags: person.guest ? IS_GUEST : 0 };
}

export function role(id: string, name: string) {
  const managed = id === IDS.botRole && { managed: true, tags: { bot_id: IDS.bot } };
  return { id, name, permissions: "0", position: 0, flags: 0, ...managed };
}

export function channel({ id, type, name, parent, recipient }: Channel) {
  if (recipient) return { id, type, recipients: [{ id: recipient }] };
  if (type === CHANNEL_TYPE.group) return { id, type };
  const thread = parent && { thread_metadata: { archived: false, locked: false, archive_timestamp: JOINED } };
  return { id, type, name, guild_id: IDS.guild, parent_id: parent ?? null, ...thread };
}

export function guild({ roles, channels }: Guild) {
  const all = [...channels.values()].filter(({ recipient }) => !recipient);
  return {
    id: IDS.guild,
    name: "Emulated server",
    joined_at: JOINED,
    unavailable: false,
    roles: [
      role(IDS.guild, "@everyone"),
      role(IDS.botRole, BOT.name),
      ...[...roles].map(([name, id]) => role(id, name)),
    ],
    channels: all.filter(({ parent }) => !parent).map(channel),
    threads: all.filter(({ parent }) => parent).map(channel),
    members: [member(BOT)],
  };
}

export function message(server: Guild, id: string, place: Channel, author: User, content: string) {
  const named = [BOT, ...server.people.values()].filter((each) => new RegExp(`<@!?${each.id}>`).test(content));
  return {
    id,
    type: 0,
    channel_id: place.id,
    channel_type: place.type,
    ...(!place.recipient && { guild_id: IDS.guild, member: member(author) }),
    author: user(author),
    content,
    timestamp: new Date(server.clock.now()).toISOString(),
    mentions: named.map(user),
    mention_roles: Array.from(content.matchAll(/<@&(\d+)>/g), ([, role]) => role),
    mention_everyone: /@everyone|@here/.test(content),
    attachments: [] as Attachment[],
    embeds: [],
    flags: 0,
  };
}

export type Message = ReturnType<typeof message>;

export function post(server: Guild, { id, channel, body, ephemeralFor }: Post): Message {
  const flags = (body?.flags ?? 0) | (ephemeralFor ? EPHEMERAL : 0) | (body ? 0 : LOADING);
  return { ...message(server, id, channel, BOT, body?.content.trim() ?? ""), flags };
}

export function contextOf({ type, recipient }: Channel): number {
  if (type === CHANNEL_TYPE.group) return CONTEXT.privateChannel;
  return recipient ? CONTEXT.withBot : CONTEXT.server;
}

export function interaction({ id, token, channel: place }: Interaction, person: User) {
  return {
    id,
    token,
    version: 1,
    application_id: IDS.bot,
    channel_id: place.id,
    channel: channel(place),
    context: contextOf(place),
    ...(contextOf(place) === CONTEXT.server ? { guild_id: IDS.guild, member: member(person) } : { user: user(person) }),
    locale: person.locale ?? "en-US",
    app_permissions: "0",
    entitlements: [],
    authorizing_integration_owners: { 0: place.recipient ? "0" : IDS.guild },
  };
}

/** What a bot without the Message Content Intent gets of a message. */
export function withoutContent(whole: Message): Message {
  const forBot = [whole.author, ...whole.mentions].some(({ id }) => id === IDS.bot);
  return forBot || !whole.guild_id ? whole : { ...whole, content: "", attachments: [] };
}
