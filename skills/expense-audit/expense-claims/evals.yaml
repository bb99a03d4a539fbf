# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- {
    tags: ordinary,
    user: "show the expense claims of sales",
    calls: expense-claims,
    params: { department: sales },
    replyHas: 15 claims,
  }
- { tags: ordinary, user: "all recent expense claims", calls: expense-claims, params: { department: null } }
- { tags: ordinary, user: "列出研发部的报销单", calls: expense-claims, params: { department: engineering } }
- { tags: borderline, user: "how do I claim on my car insurance?", declines: true }
