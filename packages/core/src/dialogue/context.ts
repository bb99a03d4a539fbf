import { AllowanceSpent } from "../call/allowance.ts";
import type { Calls } from "../call/calls.ts";
import type { Scope } from "../call/scope.ts";
import type { Phrase } from "../language/en/phrases.ts";
import { mayUse } from "../model/access.ts";
import type { Caller } from "../model/caller.ts";
import type { Arrival } from "../model/file.ts";
import type { Form, Situation } from "../model/form.ts";
import { situationOf } from "../model/form.ts";
import type { Consultation } from "../model/llm.ts";
import type { Posting } from "../model/posting.ts";
import type { Settings } from "../model/settings.ts";
import { inLanguage } from "../model/skill/in-language.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Task } from "../model/task.ts";
import type { Capabilities } from "../ports/adapter.ts";
import type { AbsentSkill } from "../registry/catalogue.ts";
import { sourcesOf } from "../registry/dependencies.ts";
import type { Voice } from "../reply/voice.ts";
import type { Skills } from "../router/candidate.ts";
import type { Question, ReplyRules } from "../router/decision.ts";
import type { Router } from "../router/router.ts";

export interface Place {
  /** Whether other people read along. */
  shared: boolean;
  capabilities: Capabilities;
  /** The bot is heard only in answer to a message, as over the API. */
  immediate?: boolean | undefined;
}

/** The bot's messages that a message may be about. */
export interface Referents {
  postings: Posting[];
  /** It was written in their thread, or as a reply to one. Otherwise it only came next, or is a press. */
  areRepliedTo: boolean;
}

/** The dialogue only prepares calls. Its turn runs them. */
export type ChatCalls = Pick<Calls, "prepareCall" | "formOf" | "variablesOf">;

interface ContextParts {
  scope: Scope;
  place: Place;
  voice: Voice;
  calls: ChatCalls;
  /** With the settings that are released to this caller. */
  router: Router;
  now: number;
  /** Whether there is a person to hand the conversation to. */
  canHandOff: boolean;
  replies: Pick<Settings["replies"], "open" | "wording">;
  referents?: Referents;
  /** Gives the caller a link at which to connect an account. A dry run has none to give. */
  linkFor?(connection: string): Promise<string>;
  /** The names of the message's files. */
  attached?: string[] | undefined;
  /** Shows the reply so far, where there is someone who sees it grow. */
  draft?: ((markdown: string) => void) | undefined;
  /** Aborts when the person presses stop. */
  stopped?: AbortSignal | undefined;
}

/** The world as one turn sees it. Every skill that it hands out is one that the caller may use (G4). */
export class TurnContext {
  readonly scope: Scope;
  readonly caller: Caller;
  readonly place: Place;
  readonly voice: Voice;
  readonly calls: ChatCalls;
  readonly router: Router;
  readonly situation: Situation;
  readonly canHandOff: boolean;
  readonly referents: Referents;
  readonly linkFor: (connection: string) => Promise<string>;
  /** Every request to a model adds itself here, for the trace. */
  readonly consultations: Consultation[] = [];
  readonly replies: ReplyRules;
  /** What a question holds only when it is asked in earnest, and not again by a shadow. */
  readonly asker: Required<Pick<Question, "caller" | "draftFor" | "stopped">>;
  /** Why the model wasn't asked, for the person. */
  notice: string | undefined;
  readonly attached: string[];
  /** The message's files, which are fetched only once it is known to be for the bot. */
  arrival: Arrival = { files: [], rejected: [] };

  constructor({
    scope,
    place,
    voice,
    calls,
    router,
    now,
    canHandOff,
    attached = [],
    replies,
    referents,
    linkFor,
    stopped,
    draft,
  }: ContextParts) {
    this.scope = scope;
    this.caller = scope.caller;
    this.place = place;
    this.voice = voice;
    this.calls = calls;
    this.router = router;
    this.situation = situationOf(scope.caller, now);
    this.canHandOff = canHandOff;
    this.attached = attached;
    this.referents = referents ?? { postings: [], areRepliedTo: false };
    this.linkFor = linkFor ?? (async () => "");
    const open = replies.open === "everyone" || (replies.open === "members" && scope.caller.standing === "member");
    this.replies = { voice, open, wordsResults: replies.wording === "model" };
    // Everyone in a channel can see a draft.
    this.asker = {
      caller: scope.caller,
      stopped,
      draftFor: (isPrivate) => (isPrivate && place.shared ? undefined : draft),
    };
  }

  /** A model that is down needs no word. One that the person has used up does. */
  noteUnanswered(error: unknown): void {
    if (error instanceof AllowanceSpent) this.notice = this.say("tokensSpent", { whose: error.whose });
  }

  /** Whether the caller can be answered out of other people's sight. */
  get canWhisper(): boolean {
    return !this.place.shared || this.place.capabilities.privateReplies;
  }

  permitted(): Skill[] {
    return this.scope.catalogue.offered(this.scope).filter((skill) => this.#permit(skill));
  }

  /** What the router ranks a message against. */
  skills(): Skills {
    const { catalogue } = this.scope;
    const forbidden = catalogue.offered(this.scope).filter((skill) => !this.#permit(skill));
    return { catalogue: catalogue.skills, permitted: this.permitted(), forbidden };
  }

  /** Those that the caller could use, were they not retired or disabled. */
  absent(): AbsentSkill[] {
    return this.scope.catalogue.absent(this.scope).filter(({ skill }) => this.#permit(skill));
  }

  say(phrase: Phrase, values?: object): string {
    return this.voice.say(phrase, values);
  }

  skill(name: string): Skill | undefined {
    return this.#worded(this.#permit(this.scope.catalogue.resolve(name, this.scope)));
  }

  skillOf(task: Task | undefined): Skill | undefined {
    return task && this.#worded(this.#permit(this.scope.catalogue.continuing(task.skill, task.version, this.scope)));
  }

  formOf(skill: Skill): Promise<Form> {
    return this.calls.formOf(this.scope, skill);
  }

  /** What these skills hold in their variables, and might give away in an output. */
  secretsOf(names: readonly string[]): string[] {
    return [...new Set(this.sourcesOf(names).flatMap((skill) => this.calls.variablesOf(skill)))];
  }

  /** Every version of these skills, and of those whose outputs they can pass on. */
  sourcesOf(names: readonly string[]): Skill[] {
    return sourcesOf(this.scope.catalogue, names);
  }

  /** The skill of a call is in the conversation's language, so all that is said about the call is too. */
  #worded(skill: Skill | undefined): Skill | undefined {
    return skill && inLanguage(skill, this.voice.language);
  }

  #permit(skill: Skill | undefined): Skill | undefined {
    return skill && mayUse(skill, this.caller, this.scope.platform) ? skill : undefined;
  }
}
