# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- { tags: ordinary, user: "how do I roll back a release?", calls: kb-search }
- {
    tags: ordinary,
    user: "search the docs for shadow",
    calls: kb-search,
    params: { query: search the docs for shadow },
    replyHas: releases.md,
  }
- { tags: ordinary, user: "what does the documentation say about Redis?", calls: kb-search, replyHas: stores.md }
- { tags: ordinary, user: "how do I set up the Teams bot?", calls: kb-search }
- { tags: ordinary, user: "can a playbook call another playbook?", calls: kb-search }
- { tags: ordinary, user: "在文档里搜索 widget", calls: kb-search }
- { tags: borderline, user: "which environment variables does Slack need?", calls: kb-search }
- { tags: borderline, user: "how long does an approval stay open?", calls: kb-search }
- { tags: borderline, user: "does Skillway work without an API key?", calls: kb-search }
- { tags: borderline, user: "search the docs for quasars", calls: kb-search, replyHas: no good passage }
- { tags: borderline, user: "how do I change a tyre?", declines: true }
- tags: ordinary
  turns:
    - { user: what is a canary?, calls: kb-search }
    - { user: what is running low?, calls: stock-query }
