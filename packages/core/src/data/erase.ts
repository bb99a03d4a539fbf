import { digest } from "../base/json.ts";
import type { Ruling } from "../model/approval.ts";
import type { Account } from "../model/caller.ts";
import { connectionKeys, ownerByEmail } from "../model/connection.ts";
import type { Envelope } from "../model/envelope.ts";
import type { FileRecord } from "../model/file.ts";
import { fileKeys } from "../model/file.ts";
import type { Contact } from "../model/fragment.ts";
import { PLATFORMS } from "../model/platform.ts";
import type { ActedLine, Posting } from "../model/posting.ts";
import { platformOf } from "../model/session-id.ts";
import type { Records, Store } from "../ports/store.ts";
import { kindOfRecord } from "./kept-records.ts";
import { type StateKey, stateNaming } from "./mentions.ts";
import { findPerson, type PersonAccounts } from "./person.ts";

/** Whom the request was taken to mean, and how many of each were removed. */
export interface Erased {
  accounts: string[];
  emails: string[];
  removed: {
    /** Conversations, timetables with their schedules, and jobs with their steps and requests for approval. */
    sessions: number;
    /** Messages of theirs that had no answer yet. */
    fragments: number;
    /** Messages to them that hadn't been sent yet. */
    unsent: number;
    traces: number;
    /** A shadow's differences, which quote their messages. */
    differences: number;
    transcriptEntries: number;
    /** Those that they sent, and those that were made for them. */
    files: number;
    /** Links, codes for linking, and records of how to reach them. */
    links: number;
    /** Results kept for a repeated request, or for a job to take over. */
    receipts: number;
    /** What they decided about other people's requests for approval. */
    rulings: number;
    signIns: number;
    /** Their tokens for other services. */
    connections: number;
  };
  /** The connections whose provider didn't revoke the tokens. The person can end those at the provider. */
  unrevoked: string[];
  /** The entries of skills' `ctx.state` that name them. These stay, since only the skill knows what else they hold. */
  state: StateKey[];
}

interface Revoker {
  disconnect(name: string, owner: string): Promise<"revoked" | "forgotten" | "none">;
}

/**
 * Removes what is stored about one person, given by a caller id or an email address, on all of their known accounts.
 * Skills' `ctx.state` and the audit log stay. If it is cut short, calling it again finishes the work.
 */
export async function erasePerson(store: Store, who: string, revoker?: Revoker): Promise<Erased> {
  const { records, feeds } = store;
  const person = await findPerson(records, who);
  const { accounts, emails } = person;
  const removed = {
    sessions: 0,
    fragments: 0,
    unsent: 0,
    traces: 0,
    differences: 0,
    transcriptEntries: 0,
    files: 0,
    links: 0,
    receipts: 0,
    rulings: 0,
    signIns: 0,
    connections: 0,
  };

  for (const account of accounts) {
    // Sessions first, so that no turn under way can add a trace afterwards.
    const { sessions, fragments, unsent } = await store.sessions.erase(digest(account));
    removed.sessions += sessions;
    removed.fragments += fragments;
    removed.unsent += unsent;
    const namesTheirSession = (key: string) => key.includes(`:${digest(account)}:`);
    await takeAll(records, "talking:", namesTheirSession);
    removed.unsent += await takeAll(records, "rest:", namesTheirSession);
    await takeAll<Posting>(records, "posting:", (_, { message }) => message.to === account);
    for (const prefix of ["posting-latest:", "form-attempt:"]) await takeAll(records, prefix, namesTheirSession);
    await eraseWhoActed(store, account);
    removed.receipts += await takeAll(records, "job-handover:", namesTheirSession);
    removed.rulings += await takeAll<Ruling>(records, "ruling:", (_, { by }) => by.id === account);
    removed.differences += await eraseDifferences(store, account);
    removed.traces += await store.traces.erase(account);
    removed.transcriptEntries += await feeds.erase(`chat:entries:${account}`);
    await feeds.erase(`chat:drafts:${account}`);
    for (const feed of (await feeds.list("news:")).filter(namesTheirSession)) removed.unsent += await feeds.erase(feed);
    removed.signIns += await takeAll<Account>(records, "chat:sign-in:", (_, { id }) => id === account);
    removed.receipts += await takeAll<{ envelope: Envelope }>(
      records,
      "request:",
      (key, { envelope }) => key === `request:${digest([account, envelope.request_id])}`,
    );
  }
  const ended = await eraseConnections(records, [...accounts, ...emails.map(ownerByEmail)], revoker);
  removed.connections = ended.length;
  const unrevoked = ended.filter(({ isRevoked }) => !isRevoked).map(({ name }) => name);
  removed.files = await eraseFiles(records, accounts);
  const state = await stateNaming(records, [...emails, ...accounts]);
  // Last, since a second attempt needs them to find the other accounts.
  removed.links = await eraseLinks(records, person);
  return { accounts, emails, removed, unrevoked, state };
}

/** Goes by what is stored, since a connection may have left the settings. */
async function eraseConnections(records: Records, owners: string[], revoker: Revoker | undefined) {
  for (const prefix of [connectionKeys.link(""), connectionKeys.code("")])
    await takeAll<{ owner: string }>(records, prefix, (_, { owner }) => owners.includes(owner));
  const ended = [];
  for await (const [key] of records.list("connection:", "lasting")) {
    const [, name = ""] = key.split(":");
    const owner = owners.find((each) => key === connectionKeys.tokens(name, each));
    if (owner === undefined) continue;
    ended.push({ name, isRevoked: (await revoker?.disconnect(name, owner)) === "revoked" });
    await records.take(key);
  }
  return ended;
}

/** A difference names only its trace, so this must come before the traces are erased. */
async function eraseDifferences({ feeds, traces }: Store, account: string): Promise<number> {
  let erased = 0;
  for (const feed of await feeds.list("trial:")) {
    const theirs = [];
    for (const { position, value } of await feeds.read<{ trace: string }>(feed, 0, Number.MAX_SAFE_INTEGER)) {
      if ((await traces.get(value.trace))?.caller === account) theirs.push(position);
    }
    erased += await feeds.erase(feed, theirs);
  }
  return erased;
}

async function eraseWhoActed({ feeds }: Store, account: string): Promise<void> {
  for (const feed of await feeds.list("acted:")) {
    const lines = await feeds.read<ActedLine>(feed, 0, Number.MAX_SAFE_INTEGER);
    const theirs = lines.filter(({ value }) => value.account === account).map(({ position }) => position);
    await feeds.erase(feed, theirs);
  }
}

async function eraseFiles(records: Records, accounts: readonly string[]): Promise<number> {
  let erased = 0;
  for await (const [key, { file, owner, parts }] of records.list<FileRecord>(fileKeys.record(""))) {
    if (!accounts.includes(owner)) continue;
    for (let index = 0; index < parts; index++) await records.take(fileKeys.part(file.id, index));
    await records.take(fileKeys.claim(file.id));
    await records.take(key);
    erased++;
  }
  return erased;
}

async function eraseLinks(records: Records, { accounts, emails, ties }: PersonAccounts): Promise<number> {
  let erased = await takeAll<Contact>(records, "link-code:", (_, { account }) => accounts.includes(account.id));
  // The key of an adapter's record about someone ends in their email address, or as their account's id does.
  const lastPart = (key: string) => key.slice(key.lastIndexOf(":") + 1);
  for (const platform of new Set([...PLATFORMS, ...accounts.map(platformOf)])) {
    const names = [...emails, ...accounts.filter((id) => platformOf(id) === platform).map(lastPart)];
    const isTheirs = (key: string) => kindOfRecord(key) === "links" && names.includes(lastPart(key));
    if (names.length > 0) erased += await takeAll(records, `${platform}:`, isTheirs);
  }
  // Together, so that a failure is unlikely to leave some of them.
  await Promise.all(ties.map((key) => records.take(key)));
  return erased + ties.length;
}

async function takeAll<T>(
  records: Records,
  prefix: string,
  wanted: (key: string, value: T) => boolean,
): Promise<number> {
  let taken = 0;
  for await (const [key, value] of records.list<T>(prefix)) {
    if (wanted(key, value) && (await records.take(key)) !== undefined) taken++;
  }
  return taken;
}
