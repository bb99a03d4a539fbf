# Model-written cases. They are set in the past, since the sample has no sales after the real today.

- {
    now: 2025-03-12T09:00:00Z,
    tags: ordinary,
    user: "can I have the weekly report?",
    calls: weekly-report,
    replyHas: [Weekly report, Revenue],
  }
- {
    now: 2025-03-12T09:00:00Z,
    tags: ordinary,
    user: "weekly report for 3 to 9 March 2025",
    calls: weekly-report,
    params: { start_date: 2025-03-03, end_date: 2025-03-09 },
    replyHas: against 2025-02-24 to 2025-03-02,
  }
- {
    now: 2025-03-12T09:00:00Z,
    tags: ordinary,
    user: "compare this week with last week",
    calls: weekly-report,
    replyHas: against 2025-03-03 to 2025-03-09,
  }
- { now: 2025-03-12T09:00:00Z, tags: ordinary, user: "给我本周的周报", calls: weekly-report }
- { now: 2025-03-12T09:00:00Z, tags: borderline, user: "how are we doing this week?", calls: weekly-report }
- { now: 2025-03-12T09:00:00Z, tags: borderline, user: "list the orders of this week", calls: order-query }
- { now: 2025-03-12T09:00:00Z, tags: borderline, user: "I want to report a broken chair", declines: true }
