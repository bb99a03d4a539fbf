import { type Content, readBlocks, readText } from "./blocks.ts";
import { type Args, BOT, type Post, Refusal, teamOf, type Workspace } from "./workspace.ts";

export function postMessage(workspace: Workspace, args: Args) {
  const { channel, ts } = addPost(workspace, args, { channel: workspace.joined(args.channel) });
  return { channel, ts };
}

export function postEphemeral(workspace: Workspace, args: Args) {
  const channel = workspace.joined(args.channel);
  if (!workspace.people.has(args.user ?? "")) throw new Refusal("user_not_in_channel");
  workspace.checkThread(channel, args.thread_ts);
  if (args.thread_ts && !workspace.threads.has(args.thread_ts)) {
    workspace.violations.push("An ephemeral message is never shown in a thread that has no replies.");
    return { message_ts: workspace.nextTs() };
  }
  return { message_ts: addPost(workspace, args, { channel, ephemeralFor: args.user }).ts };
}

export function addPost(
  workspace: Workspace,
  args: Args,
  where: Pick<Post, "channel" | "ephemeralFor" | "file">,
): Post {
  workspace.checkThread(where.channel, args.thread_ts);
  const content = where.file ? readText("") : contentOf(workspace, args, 40_000);
  const post = { ...where, ts: workspace.nextTs(), threadTs: args.thread_ts, content, args };
  workspace.posts.set(post.ts, post);
  workspace.showedWorking ||= content.isIndicator;
  if (post.threadTs && !post.ephemeralFor) {
    workspace.threads.add(post.threadTs);
    workspace.statuses.delete(post.threadTs);
  }
  return post;
}

export function update(workspace: Workspace, args: Args) {
  const post = editable(workspace, args);
  const content = contentOf(workspace, args, 4000);
  post.content = { ...content, pings: content.pings || post.content.pings };
  post.args = args;
  return { channel: post.channel, ts: post.ts };
}

export function remove(workspace: Workspace, args: Args) {
  workspace.posts.delete(editable(workspace, args).ts);
  return {};
}

export function startStream(workspace: Workspace, args: Args) {
  const channel = workspace.joined(args.channel);
  if (!args.thread_ts) workspace.violate("A stream needs a thread.", "invalid_arguments");
  if (!channel.startsWith("D") && !(args.recipient_user_id && args.recipient_team_id)) {
    workspace.violate("A stream in a channel needs a recipient.", "missing_recipient_user_id");
  }
  const recipient = workspace.people.get(args.recipient_user_id ?? "");
  if (recipient && args.recipient_team_id !== teamOf(recipient)) {
    workspace.violate("A stream needs its recipient's own team.", "user_not_found");
  }
  const post = addPost(workspace, args, { channel });
  post.streaming = true;
  return { channel, ts: post.ts };
}

export function appendStream(workspace: Workspace, args: Args) {
  const post = openStream(workspace, args);
  post.args = { ...post.args, markdown_text: `${post.args.markdown_text}${args.markdown_text}` };
  post.content = contentOf(workspace, post.args, 0);
  return {};
}

export function stopStream(workspace: Workspace, args: Args) {
  openStream(workspace, args).streaming = false;
  return {};
}

/** Only the bot's own messages are kept: a thread's oldest first, a channel's newest first. */
export function history(workspace: Workspace, args: Args) {
  const channel = workspace.joined(args.channel);
  const posts = [...workspace.posts.values()].filter(
    (post) =>
      post.channel === channel && post.threadTs === args.ts && !post.ephemeralFor && post.ts > (args.oldest ?? ""),
  );
  if (!args.ts) posts.reverse();
  const start = Number(args.cursor ?? 0);
  const end = start + Number(args.limit ?? 100);
  return {
    messages: posts
      .slice(start, end)
      .map(({ ts, args: { text, blocks, files } }) => ({ ts, user: BOT.user, bot_id: BOT.id, text, blocks, files })),
    response_metadata: { next_cursor: end < posts.length ? String(end) : "" },
  };
}

function contentOf(workspace: Workspace, { blocks, text = "", markdown_text }: Args, maxText: number): Content {
  if (markdown_text) {
    if (markdown_text.length > 12_000) workspace.violate("markdown_text holds 12,000 characters.", "msg_too_long");
    return readText(markdown_text);
  }
  if (text.length > maxText) workspace.violate(`text holds ${maxText} characters.`, "msg_too_long");
  if (!blocks) return text ? readText(text) : workspace.violate("A message can't be empty.", "no_text");
  const content = readBlocks(blocks);
  if ("violation" in content) workspace.violate(content.violation, "invalid_blocks");
  return { ...content, pings: content.pings || readText(text).pings };
}

function find(workspace: Workspace, { channel, ts = "" }: Args): Post {
  const post = workspace.posts.get(ts);
  if (!post || post.channel !== channel || post.ephemeralFor) throw new Refusal("message_not_found");
  return post;
}

function editable(workspace: Workspace, args: Args): Post {
  const post = find(workspace, args);
  if (post.streaming) throw new Refusal("streaming_state_conflict");
  return post;
}

function openStream(workspace: Workspace, args: Args): Post {
  const post = find(workspace, args);
  if (!post.streaming) throw new Refusal("message_not_in_streaming_state");
  return post;
}
