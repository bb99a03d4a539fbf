import type { Envelope } from "./executor/envelope.ts";
import type { Account, Caller } from "./identity/caller.ts";
import type { JsonObject } from "./json.ts";
import type { Platform } from "./platform.ts";
import type { Adapter } from "./ports/adapter.ts";
import type { Skill } from "./skill/manifest.ts";

export interface ExecuteRequest {
  skill: string;
  params: JsonObject;
  account: Account;
  platform: Platform;
  requestId?: string | undefined;
}

export interface Engine {
  serve(adapter: Adapter): Promise<void>;
  execute(request: ExecuteRequest): Promise<Envelope>;
  identify(account: Account): Promise<Caller>;
  skillsFor(caller: Caller, platform: Platform): Promise<Skill[]>;
  stop(): Promise<void>;
}
