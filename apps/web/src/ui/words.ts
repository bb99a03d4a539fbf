import type { SignInFailure } from "@skillway/server";

const ENGLISH = {
  language: "en",
  welcome: "What can I do for you?",
  /** What stands before and after the command. */
  hint: ["Ask in your own words, or send ", " to see every skill you can use."],
  onlyPublic: " You aren’t signed in, so only public skills are available.",
  suggestions: "Suggestions",
  history: "History",
  conversation: "Conversation",
  table: "Table",
  you: "You: ",
  working: "Working…",
  helpful: "Helpful",
  notHelpful: "Not helpful",
  startOver: "Start over",
  startedOver: "Started over",

  message: "Message",
  placeholder: "Write a message…",
  keys: "Enter sends. Shift and Enter start a new line.",
  send: "Send",
  tooLong: (length: string, most: string) =>
    `This message is too long: it has ${length} characters, and the limit is ${most}.`,
  notSent: "Not sent.",
  tryAgain: "Try again",
  discard: "Discard",
  waiting: "Waiting to be delivered.",
  noAnswerYet: "The server hasn’t answered yet.",
  waitedTooLong: "This has waited for over an hour, so it goes only if you try again.",
  earlierUnsent: "An earlier message is still waiting to be delivered. Please try again once it has gone.",

  attach: "Attach files",
  attachments: "Attachments",
  dropHere: "Drop to attach",
  uploading: "Uploading…",
  remove: (name: string) => `Remove ${name}`,
  download: "Download ",
  fileTooLarge: (name: string, most: string) => `${name} wasn’t attached: a file may have ${most} at most.`,
  tooManyFiles: (names: string, most: number) => `A message may have ${most} files at most. Not attached: ${names}.`,
  filesNeedSignIn: "Files can’t be attached unless you are signed in.",
  uploadFailed: "Not uploaded.",
  mendUploads: "A file wasn’t uploaded. Try it again or remove it, then send.",
  fileGone: "This file is no longer kept.",

  formSent: "Form sent",
  optional: "optional",
  choose: "Choose…",
  showSecret: "Show what is typed",
  incomplete: "Please complete or clear this.",

  unreachable: "The server can’t be reached.",
  /** The server gives its reasons in English. */
  refused: (_status: number, reason: string) => reason,
  reconnecting: "The connection was lost. Reconnecting…",
  needsCookie: "This chat needs a cookie. Please allow cookies for this site.",
  dismiss: "Dismiss",
  close: "Close",

  signIn: "Sign in",
  signOut: "Sign out",
  signedInAs: "Signed in as ",
  notSignedIn: "Not signed in",
  stillSignedIn: "You are still signed in.",
  signInFailures: {
    "already-used-or-expired":
      "That sign-in link has already been used, or has expired. Skillway prints a new one each time it starts.",
    "not-completed": "The sign-in wasn’t completed. Please try again.",
    "provider-unreachable": "Your company’s sign-in service can’t be reached. Please try again later.",
  } satisfies Record<SignInFailure, string>,
};

const CHINESE_REFUSALS: Partial<Record<number, string>> = {
  401: "登录已失效，请重新登录。",
  413: "内容太长或文件太大。",
  429: "请求太频繁，请稍后再试。",
};

const CHINESE: typeof ENGLISH = {
  language: "zh",
  welcome: "有什么可以帮你？",
  hint: ["用自己的话提问，或发送 ", " 查看你能使用的全部技能。"],
  onlyPublic: "你还没有登录，只能使用公开的技能。",
  suggestions: "建议",
  history: "历史消息",
  conversation: "对话",
  table: "表格",
  you: "你：",
  working: "正在处理…",
  helpful: "有帮助",
  notHelpful: "没有帮助",
  startOver: "重新开始",
  startedOver: "已重新开始",

  message: "消息",
  placeholder: "输入消息…",
  keys: "按 Enter 发送，按 Shift 和 Enter 换行。",
  send: "发送",
  tooLong: (length, most) => `消息太长了：共 ${length} 个字符，最多 ${most} 个。`,
  notSent: "未发送。",
  tryAgain: "重试",
  discard: "丢弃",
  waiting: "等待送达。",
  noAnswerYet: "服务器还没有响应。",
  waitedTooLong: "这条消息已等待一个多小时，点“重试”才会发送。",
  earlierUnsent: "之前的消息还在等待送达，请在送达后再试。",

  attach: "添加附件",
  attachments: "附件",
  dropHere: "松开即可添加附件",
  uploading: "正在上传…",
  remove: (name) => `移除 ${name}`,
  download: "下载 ",
  fileTooLarge: (name, most) => `未添加 ${name}：每个文件最大 ${most}。`,
  tooManyFiles: (names, most) => `每条消息最多 ${most} 个文件。未添加：${names}。`,
  filesNeedSignIn: "登录后才能添加附件。",
  uploadFailed: "未上传。",
  mendUploads: "有文件未上传。请重试或将它移除，然后再发送。",
  fileGone: "这个文件已不再保存。",

  formSent: "已提交表单",
  optional: "选填",
  choose: "请选择…",
  showSecret: "显示输入的内容",
  incomplete: "请填写完整，或清空此项。",

  unreachable: "无法连接服务器。",
  refused: (status, reason) => CHINESE_REFUSALS[status] ?? `服务器拒绝了请求：${reason}`,
  reconnecting: "连接已断开，正在重新连接…",
  needsCookie: "聊天需要使用 Cookie，请允许本网站使用 Cookie。",
  dismiss: "知道了",
  close: "关闭",

  signIn: "登录",
  signOut: "退出登录",
  signedInAs: "已登录：",
  notSignedIn: "未登录",
  stillSignedIn: "你仍处于登录状态。",
  signInFailures: {
    "already-used-or-expired": "这个登录链接已用过或已过期。Skillway 每次启动时都会显示一个新链接。",
    "not-completed": "登录没有完成，请再试一次。",
    "provider-unreachable": "无法连接公司的登录服务，请稍后再试。",
  },
};

/** What the chat page says itself, in the browser's language. None of it may be in the page that is built ahead. */
export const WORDS = /^zh\b/i.test(globalThis.navigator?.language ?? "") ? CHINESE : ENGLISH;
