import { messageOf, SkillwayError } from "../base/errors.ts";
import { digest } from "../base/json.ts";
import { LIFETIMES } from "../base/limits.ts";
import type { Identity } from "../identity/identity.ts";
import { type NotifierParts, post } from "../mailbox/notifier.ts";
import { type Approval, type Barrier, barrierTo, LONGEST_REASON, nameOf, type Ruling } from "../model/approval.ts";
import type { Caller } from "../model/caller.ts";
import type { Address } from "../model/fragment.ts";
import type { Announcement, Barred, Job } from "../model/job.ts";
import { type JobId, jobKeys } from "../model/job.ts";
import type { Settings } from "../model/settings.ts";
import type { Adapter } from "../ports/adapter.ts";
import type { Logger } from "../ports/logger.ts";
import type { Card } from "../reply/card.ts";
import { cardOf, closedCardOf } from "../reply/card.ts";
import { Voice, voiceFor } from "../reply/voice.ts";
import { approvalsOf } from "./call-tree.ts";
import type { Jobs } from "./jobs.ts";
import { isBlocked, namedApprovers } from "./named-approvers.ts";

interface ApprovalParts extends NotifierParts {
  identity: Identity;
  jobs: Jobs;
  settings: Settings;
  logger: Logger;
}

/** Why there is nothing for this caller to decide. Each is also a phrase. */
export type Obstacle = Barrier | "noSuchApproval" | "approvalClosed";
export type Lookup =
  { obstacle: Obstacle; permission?: string; by?: string; agreed?: boolean } | { approval: Approval; job: JobId };

const jobOf = (approval: string) => `approval:${approval.toUpperCase()}`;
/** A request is remembered for a while after it expires, when its job may still be catching up. */
const keptUntil = ({ expiresAt }: Approval) => expiresAt + LIFETIMES.session;

/** Asks people for their yes, and takes it once. A request lives in its job; only the ruling is kept here. */
export class Approvals {
  constructor(private readonly parts: ApprovalParts) {}

  /** Sends the card to those that `check` named or, if none of them gets it, to the channel. Safe to repeat. */
  async announce(job: JobId, approval: Approval): Promise<Announcement> {
    const { store, settings } = this.parts;
    await store.records.set(jobOf(approval.id), job, this.#keepFor(approval));
    const sendTo = async (to: string, timezone = settings.defaults.timezone) => {
      const message = await this.#post(to, [approval.id], (voice, { shared }) => ({
        ...cardOf(voice, approval, { timezone, isShared: shared }),
        replaceableUntil: keptUntil(approval),
      }));
      return message ? [{ to, message }] : [];
    };
    const named = await namedApprovers(this.parts, approval);
    const barred = named.flatMap(({ email, barrier }) => (barrier ? { email, barrier } : []));
    for (const each of barred) await this.#tellBarred(approval, each);
    const able = named.filter(({ barrier }) => !barrier);
    const cards = (await Promise.all(able.map(({ email, timezone }) => sendTo(`email:${email}`, timezone)))).flat();
    const channel = cards.length === 0 && !isBlocked({ approval, barred }) && settings.channels.approvals;
    return { approval, barred, cards: channel ? await sendTo(channel) : cards };
  }

  /** Takes the buttons off each card of a request that is no longer open, and says why. Safe to repeat. */
  async close({ approval, cards }: Announcement): Promise<void> {
    const ruling = await this.rulingOn(approval.id);
    const isWithdrawn = !ruling && this.parts.clock.now() < approval.expiresAt;
    const end = ruling ?? (isWithdrawn ? "withdrawn" : "expired");
    for (const { to, message } of cards) {
      await this.#post(to, [approval.id, "closed"], (voice, { shared }) => ({
        markdown: closedCardOf(voice, approval, shared, end),
        buttons: [],
        replaces: message,
        replaceableUntil: keptUntil(approval),
      }));
      // Nobody is alerted to an edit, and an approver may have seen the card and mean to act on it.
      if (isWithdrawn) {
        await this.#post(to, [approval.id, "withdrawn"], (voice, _, adapter) =>
          adapter.replace ? { markdown: voice.say("withdrawnNotice", approval), buttons: [] } : undefined,
        );
      }
    }
  }

  /** Oldest first. With a caller, only those that they may decide. */
  async pending(decider?: Caller): Promise<Approval[]> {
    const { jobs, clock } = this.parts;
    const asked = (await jobs.unfinished()).flatMap(approvalsOf).filter(({ expiresAt }) => expiresAt > clock.now());
    const rulings = await Promise.all(asked.map(({ id }) => this.rulingOn(id)));
    return asked
      .filter((approval, index) => !rulings[index] && !(decider && barrierTo(decider, approval)))
      .sort((a, b) => a.askedAt - b.askedAt);
  }

  rulingOn(id: string): Promise<Ruling | undefined> {
    return this.parts.store.records.get<Ruling>(jobKeys.ruling(id));
  }

  /** The open request, if this caller may decide it. */
  async lookUp(id: string, caller: Caller): Promise<Lookup> {
    const { store, jobs, clock } = this.parts;
    const jobId = await store.records.get<JobId>(jobOf(id));
    const job = jobId && (await jobs.load(jobId));
    if (!job) return { obstacle: "noSuchApproval" };
    const approval = approvalsOf(job).find((each) => each.id === id.toUpperCase());
    const ruling = await this.rulingOn(id);
    if (ruling && couldDecide(caller, job, id.toUpperCase())) return decided(ruling);
    if (!approval || approval.expiresAt <= clock.now() || ruling) return { obstacle: "approvalClosed" };
    const obstacle = barrierTo(caller, approval);
    return obstacle ? { obstacle, permission: approval.permission } : { approval, job: job.id };
  }

  /** Of several people who decide at once, one counts. Resolves to what stood in the way, if anything did. */
  async rule(id: string, caller: Caller, given: Pick<Ruling, "agreed" | "reason" | "source">) {
    const { store, jobs, clock } = this.parts;
    if ((await this.rulingOn(id))?.source === given.source) return undefined;
    const found = await this.lookUp(id, caller);
    if ("obstacle" in found) return found;
    const by = { id: caller.id, name: caller.name, email: caller.email };
    const reason = [...(given.reason ?? "")].slice(0, LONGEST_REASON).join("") || undefined;
    const ruling = { ...given, reason, by, at: clock.now() };
    if (!(await store.records.add<Ruling>(jobKeys.ruling(id), ruling, this.#keepFor(found.approval))))
      return decided(await this.rulingOn(id));
    await jobs.nudge(found.job);
    return undefined;
  }

  /** `rule` for a program: throws what stands in the way. */
  async decide(id: string, caller: Caller, given: Pick<Ruling, "agreed" | "reason" | "source">): Promise<void> {
    const refused = await this.rule(id, caller, given);
    if (!refused) return;
    const { obstacle } = refused;
    const code = obstacle === "noSuchApproval" ? "NOT_FOUND" : obstacle === "approvalClosed" ? "CONFLICT" : "FORBIDDEN";
    throw new SkillwayError(code, new Voice().label(obstacle, refused));
  }

  /** They get none of the request's values, which are for those who may decide. */
  async #tellBarred(approval: Approval, { email, barrier }: Barred): Promise<void> {
    const { id, skill, permission, requester } = approval;
    this.parts.logger.warn({ approval: id, skill, permission, barrier }, "A named approver can't decide the request");
    await this.#post(`email:${email}`, [id, "barred"], (voice) => ({
      markdown: voice.say("namedInVain", { ...approval, requester: nameOf(requester), barrier }),
      buttons: [],
    }));
  }

  #keepFor(approval: Approval): number {
    return Math.max(keptUntil(approval) - this.parts.clock.now(), LIFETIMES.session);
  }

  /** Undefined if there is no such destination. The console lists the request all the same. */
  async #post(
    to: string,
    key: string[],
    contentFor: (voice: Voice, address: Address, adapter: Adapter) => Card | undefined,
  ) {
    const { settings, logger } = this.parts;
    const voice = voiceFor(settings, { locale: settings.defaults.locale });
    try {
      return await post(this.parts, to, digest([...key, to]), (...place) => contentFor(voice, ...place));
    } catch (error) {
      if (!(error instanceof SkillwayError && error.code === "NOT_FOUND")) throw error;
      logger.warn({ approval: key[0], cause: messageOf(error) }, "An approval's card has nowhere to go");
      return undefined;
    }
  }
}

function couldDecide(caller: Caller, job: Job, id: string): boolean {
  const { announcements = [], closedApprovals = [] } = job;
  const all = [...approvalsOf(job), ...announcements.map(({ approval }) => approval), ...closedApprovals];
  return all.some((terms) => terms.id === id && !barrierTo(caller, terms));
}

function decided(ruling: Ruling | undefined) {
  return { obstacle: "approvalClosed" as const, ...(ruling && { by: nameOf(ruling.by), agreed: ruling.agreed }) };
}
