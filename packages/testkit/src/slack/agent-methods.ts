import { z } from "zod";
import { type Args, Refusal, type Workspace } from "./workspace.ts";

const promptsSchema = z
  .array(z.object({ title: z.string().min(1), message: z.string().min(1) }))
  .min(1)
  .max(4);

/** Unlike a status line, a session stays `processing` when the bot posts in its thread, and when stop is pressed. */
export function setSession(workspace: Workspace, { channel_id, thread_ts, status }: Args) {
  workspace.joined(channel_id);
  if (!workspace.isAgent) throw new Refusal("feature_disabled");
  if (!thread_ts) throw new Refusal("thread_ts_required");
  if (status === "processing") workspace.sessions.add(thread_ts);
  else workspace.sessions.delete(thread_ts);
  workspace.showedWorking ||= status === "processing";
  return { status };
}

export function setStatus(workspace: Workspace, { channel_id, thread_ts, status }: Args) {
  workspace.joined(channel_id);
  if (!thread_ts) throw new Refusal("invalid_thread_ts");
  if (status) workspace.statuses.set(thread_ts, status);
  else workspace.statuses.delete(thread_ts);
  workspace.showedWorking ||= Boolean(status);
  return {};
}

export function setPrompts(workspace: Workspace, { channel_id, thread_ts, prompts }: Args) {
  const { data, error } = promptsSchema.safeParse(prompts);
  if (error) workspace.violate(z.prettifyError(error), "invalid_arguments");
  if (thread_ts) workspace.violations.push("An agent's suggested prompts are never shown if they name a thread.");
  else workspace.prompts.set(workspace.joined(channel_id), data);
  return {};
}
