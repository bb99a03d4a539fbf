# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- {
    tags: ordinary,
    user: "summarise the docs on playbooks",
    calls: kb-summarise,
    params: { query: summarise the docs on playbooks },
    replyHas: playbooks.md,
  }
- { tags: ordinary, user: "key points of the documentation on Discord", calls: kb-summarise, replyHas: discord.md }
- { tags: ordinary, user: "总结文档里的 canary", calls: kb-summarise }
- { tags: borderline, user: "summarise Hamlet for me", declines: true }
