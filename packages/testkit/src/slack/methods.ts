import * as agent from "./agent-methods.ts";
import * as chat from "./chat-methods.ts";
import * as files from "./file-methods.ts";
import * as views from "./views.ts";
import { type Args, BOT, directChannel, ENTERPRISE, Refusal, TEAM, teamOf, type Workspace } from "./workspace.ts";

export interface Method {
  /** Any one of these lets the bot call it. */
  scopes: string[];
  perMinute: number;
  /** Whether it puts a message before people, so that `failNext` applies. */
  sends?: boolean;
  call(workspace: Workspace, args: Args): object;
}

const TIER = { 2: 20, 3: 50, 4: 100 };
const WRITE = ["chat:write"];
const UPLOAD = ["files:write"];
const HISTORY = ["channels:history", "groups:history", "im:history", "mpim:history"];

export const METHODS: Record<string, Method> = {
  "auth.test": { scopes: [], perMinute: TIER[4], call: installation },
  "users.info": { scopes: ["users:read"], perMinute: TIER[4], call: userInfo },
  "users.lookupByEmail": { scopes: ["users:read.email"], perMinute: TIER[3], call: userByEmail },
  "usergroups.list": { scopes: ["usergroups:read"], perMinute: TIER[2], call: userGroups },
  "conversations.open": { scopes: ["im:write"], perMinute: TIER[3], call: openConversation },
  "conversations.history": { scopes: HISTORY, perMinute: TIER[3], call: chat.history },
  "conversations.replies": { scopes: HISTORY, perMinute: TIER[3], call: chat.history },
  "chat.postMessage": { scopes: WRITE, perMinute: 60, sends: true, call: chat.postMessage },
  "chat.postEphemeral": { scopes: WRITE, perMinute: TIER[4], sends: true, call: chat.postEphemeral },
  "chat.update": { scopes: WRITE, perMinute: TIER[3], sends: true, call: chat.update },
  "chat.delete": { scopes: WRITE, perMinute: TIER[3], call: chat.remove },
  "chat.startStream": { scopes: WRITE, perMinute: TIER[2], call: chat.startStream },
  "chat.appendStream": { scopes: WRITE, perMinute: TIER[4], call: chat.appendStream },
  "chat.stopStream": { scopes: WRITE, perMinute: TIER[2], call: chat.stopStream },
  "assistant.threads.setStatus": { scopes: WRITE, perMinute: 600, call: agent.setStatus },
  "assistant.threads.setSuggestedPrompts": { scopes: ["assistant:write"], perMinute: TIER[4], call: agent.setPrompts },
  "agents.sessions.setStatus": { scopes: WRITE, perMinute: 600, call: agent.setSession },
  "files.info": { scopes: ["files:read"], perMinute: TIER[4], call: files.info },
  "files.getUploadURLExternal": { scopes: UPLOAD, perMinute: TIER[4], call: files.getUploadUrl },
  "files.completeUploadExternal": { scopes: UPLOAD, perMinute: TIER[4], sends: true, call: files.completeUpload },
  "views.open": { scopes: [], perMinute: TIER[4], call: views.open },
  "views.update": { scopes: [], perMinute: TIER[4], call: views.update },
  "blocks.validate": { scopes: [], perMinute: TIER[3], call: views.validate },
};

function installation({ options: { grid } }: Workspace) {
  const isOrgWide = grid === "organisation";
  const where = { team_id: isOrgWide ? ENTERPRISE : TEAM, enterprise_id: grid && ENTERPRISE };
  return { ...where, is_enterprise_install: isOrgWide, user_id: BOT.user, bot_id: BOT.id };
}

function userInfo(workspace: Workspace, { user: id = "", include_locale }: Args) {
  const person = workspace.people.get(id);
  if (!person) throw new Refusal("user_not_found");
  const user = {
    id,
    team_id: teamOf(person),
    enterprise_user: workspace.options.grid && {
      enterprise_id: person.external ? "E0OTHER" : ENTERPRISE,
      teams: [teamOf(person)],
    },
    real_name: person.name,
    tz: person.timezone,
    locale: include_locale === "true" ? person.locale : undefined,
    is_restricted: person.guest ?? false,
    profile: { real_name: person.name, display_name: "", email: person.email },
  };
  return { user };
}

function userByEmail(workspace: Workspace, { email }: Args) {
  const [user] = [...workspace.people].find(([, person]) => person.email?.toLowerCase() === email?.toLowerCase()) ?? [];
  if (!user) throw new Refusal("users_not_found");
  return userInfo(workspace, { user });
}

function userGroups(workspace: Workspace, { include_users, team_id }: Args) {
  const asked = workspace.options.grid === "organisation" ? team_id : TEAM;
  if (!asked?.startsWith("T")) workspace.violate("An organisation's token must name a workspace.", "missing_argument");
  const usergroups = [...workspace.groups]
    .filter(([, { team }]) => team === asked)
    .map(([handle, { id, users }]) => ({
      id,
      handle,
      users: include_users === "true" ? users : undefined,
    }));
  return { usergroups };
}

function openConversation(workspace: Workspace, { users = "" }: Args) {
  if (!workspace.people.has(users)) throw new Refusal("user_not_found");
  return { channel: { id: directChannel(users) } };
}
