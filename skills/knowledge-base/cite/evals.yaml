# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- {
    tags: ordinary,
    user: "cite playbooks.md:3",
    calls: kb-cite,
    params: { passages: ["playbooks.md:3"] },
    replyHas: "playbooks.md › Playbooks",
  }
- { tags: borderline, user: "cite nowhere.md:1", calls: kb-cite, error: NO_SUCH_PASSAGE }
- tags: ordinary
  turns:
    - { user: search the docs for canary, calls: kb-search }
    - { user: cite them, calls: kb-cite, replyHas: "releases.md ›" }
