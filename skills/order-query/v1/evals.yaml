# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- {
    tags: ordinary,
    now: 2025-03-12T09:00:00Z,
    user: give me last week's orders,
    calls: order-query,
    params: { start_date: 2025-03-03, end_date: 2025-03-09 },
    replyHas: 21 orders,
  }
- {
    tags: ordinary,
    user: paid orders in February,
    calls: order-query,
    params: { start_date: 2027-02-01, end_date: 2027-02-28, status: paid },
  }
- {
    tags: ordinary,
    user: Fernhollow Schools orders yesterday,
    calls: order-query,
    params: { start_date: 2027-03-09, customer: C-106 },
  }
- tags: ordinary
  caller: { roles: [support] }
  turns:
    - { user: show orders, asks: [start_date, end_date] }
    - {
        user: last week,
        calls: order-query,
        params: { start_date: 2027-03-01 },
        stub: { orders: [] },
        replyHas: 0 orders,
      }
- { tags: borderline, user: every order from 2020-01-01 to 2026-01-01, calls: order-query, error: RANGE_TOO_LONG }
- { tags: vague, user: order history, asks: [start_date, end_date] }
