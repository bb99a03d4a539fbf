# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- {
    tags: ordinary,
    user: "revenue per product in March 2025",
    calls: sales-totals,
    params: { start_date: 2025-03-01, end_date: 2025-03-31 },
    replyHas: Monitor,
  }
- { tags: ordinary, user: "which product brings in the most money?", calls: sales-totals }
- { tags: ordinary, user: "按产品看一下营收", calls: sales-totals }
- {
    tags: borderline,
    user: "revenue by product from 1 January 2021 to 1 January 2024",
    calls: sales-totals,
    error: BAD_RANGE,
  }
