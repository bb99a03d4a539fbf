# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- {
    tags: ordinary,
    user: orders from last week please,
    calls: order-query,
    params: { start_date: 2027-03-01, end_date: 2027-03-07, status: null },
  }
- {
    tags: ordinary,
    user: any orders today?,
    calls: order-query,
    params: { start_date: 2027-03-10, end_date: 2027-03-10 },
  }
- {
    tags: ordinary,
    user: what orders came in yesterday,
    calls: order-query,
    params: { start_date: 2027-03-09, end_date: 2027-03-09 },
  }
- {
    tags: ordinary,
    user: "can you pull up February's orders?",
    calls: order-query,
    params: { start_date: 2027-02-01, end_date: 2027-02-28 },
  }
- {
    tags: ordinary,
    user: cancelled orders last month,
    calls: order-query,
    params: { start_date: 2027-02-01, end_date: 2027-02-28, status: cancelled },
  }
- {
    tags: ordinary,
    user: list paid orders from 2027-01-05 to 2027-01-20,
    calls: order-query,
    params: { start_date: 2027-01-05, end_date: 2027-01-20, status: paid },
  }
- {
    tags: ordinary,
    user: orders between Feb 10 and Feb 14,
    calls: order-query,
    params: { start_date: 2027-02-10, end_date: 2027-02-14 },
  }
- {
    tags: ordinary,
    user: which orders got delivered last week?,
    calls: order-query,
    params: { start_date: 2027-03-01, status: shipped },
  }
- {
    tags: ordinary,
    user: outstanding orders for January,
    calls: order-query,
    params: { start_date: 2027-01-01, end_date: 2027-01-31, status: pending },
  }
- {
    tags: ordinary,
    user: show Bluefjord Logistics orders from last month,
    calls: order-query,
    params: { start_date: 2027-02-01, customer: C-102 },
  }
- {
    tags: ordinary,
    user: orders for C-104 last week,
    calls: order-query,
    params: { start_date: 2027-03-01, customer: C-104 },
  }
- {
    tags: ordinary,
    user: I need this week's orders,
    calls: order-query,
    params: { start_date: 2027-03-08, customer: null },
  }
- {
    tags: ordinary,
    user: orders placed on Monday,
    calls: order-query,
    params: { start_date: 2027-03-08, end_date: 2027-03-08 },
  }
- {
    tags: ordinary,
    user: all sales orders in 2026,
    calls: order-query,
    params: { start_date: 2026-01-01, end_date: 2026-12-31 },
  }
- {
    tags: ordinary,
    user: "Hi! Could you get me the pending orders since March 1st? Thanks",
    calls: order-query,
    params: { start_date: 2027-03-01, end_date: 2027-03-10, status: pending },
  }
- {
    tags: ordinary,
    user: orders for last quarter,
    calls: order-query,
    params: { start_date: 2026-10-01, end_date: 2026-12-31 },
  }
- {
    tags: ordinary,
    user: "!order-query start_date=2027-03-01 end_date=2027-03-02",
    calls: order-query,
    params: { start_date: 2027-03-01, end_date: 2027-03-02 },
  }
- {
    tags: ordinary,
    now: 2025-03-12T09:00:00Z,
    user: give me last week's orders,
    calls: order-query,
    params: { start_date: 2025-03-03, end_date: 2025-03-09 },
    replyHas: [21 orders, "Total: $"],
  }
- tags: ordinary
  caller: { roles: [support] }
  turns:
    - { user: show orders, asks: [start_date, end_date] }
    - {
        user: last week,
        calls: order-query,
        params: { start_date: 2027-03-01 },
        stub: { orders: [], total: 0, currency: USD },
        replyHas: 0 orders,
      }
- tags: ordinary
  turns:
    - { user: I'd like to see the unpaid orders, asks: [start_date, end_date], params: { status: pending } }
    - {
        user: for February,
        calls: order-query,
        params: { start_date: 2027-02-01, end_date: 2027-02-28, status: pending },
      }
- tags: ordinary
  turns:
    - { user: last week's orders, calls: order-query }
    - {
        user: only the cancelled ones,
        calls: order-query,
        params: { start_date: 2027-03-01, end_date: 2027-03-07, status: cancelled },
      }
- tags: ordinary
  turns:
    - { user: shipped orders in January, calls: order-query }
    - {
        user: and February?,
        calls: order-query,
        params: { start_date: 2027-02-01, end_date: 2027-02-28, status: shipped },
      }
- tags: ordinary
  turns:
    - { user: look up some orders, asks: [start_date, end_date] }
    - { user: never mind, calls: [], replyHas: Cancelled }

- { tags: borderline, user: ordrs from yesterday pls, calls: order-query, params: { start_date: 2027-03-09 } }
- {
    tags: borderline,
    user: SHOW ME LAST WEEKS ORDERS,
    calls: order-query,
    params: { start_date: 2027-03-01, end_date: 2027-03-07 },
  }
- {
    tags: borderline,
    user: what did Eastquay buy in February?,
    calls: order-query,
    params: { start_date: 2027-02-01, customer: C-105 },
  }
- {
    tags: borderline,
    user: how much revenue did we make last month?,
    calls: order-query,
    params: { start_date: 2027-02-01, end_date: 2027-02-28 },
  }
- {
    tags: borderline,
    user: who hasn't paid for last month's orders yet?,
    calls: order-query,
    params: { start_date: 2027-02-01, status: pending },
  }
- {
    tags: borderline,
    user: anything go out the door yesterday?,
    calls: order-query,
    params: { start_date: 2027-03-09 },
  }
- {
    tags: borderline,
    user: orders 1-5 march,
    calls: order-query,
    params: { start_date: 2027-03-01, end_date: 2027-03-05 },
  }
- {
    tags: borderline,
    user: orders from December,
    calls: order-query,
    params: { start_date: 2026-12-01, end_date: 2026-12-31 },
  }
- {
    tags: borderline,
    user: orders over the weekend,
    calls: order-query,
    params: { start_date: 2027-03-06, end_date: 2027-03-07 },
  }
- {
    tags: borderline,
    user: orders year to date,
    calls: order-query,
    params: { start_date: 2027-01-01, end_date: 2027-03-10 },
  }
- {
    tags: borderline,
    user: 查一下上周的订单,
    calls: order-query,
    params: { start_date: 2027-03-01, end_date: 2027-03-07 },
  }
- {
    tags: borderline,
    user: orders from 2024-01-01 to 2026-12-31,
    calls: order-query,
    error: RANGE_TOO_LONG,
    replyHas: a year or less,
  }
- { tags: borderline, user: orders on 02/03/2027, asks: true }
- {
    tags: borderline,
    caller: { locale: en-GB },
    user: orders placed on 02/03/2027,
    calls: order-query,
    params: { start_date: 2027-03-02, end_date: 2027-03-02 },
  }
- {
    tags: borderline,
    now: 2027-03-10T23:30:00Z,
    caller: { timezone: Asia/Tokyo },
    user: today's orders,
    calls: order-query,
    params: { start_date: 2027-03-11 },
  }
- { tags: borderline, user: orders from 31 February, asks: true }
- {
    tags: borderline,
    name: a caller with no role gets no orders,
    caller: { roles: [] },
    user: orders from last week,
    calls: [],
  }
- { tags: borderline, user: order two large pizzas for the team, declines: true }
- { tags: borderline, user: put these names in alphabetical order, declines: true }
- { tags: borderline, user: the lift is out of order again, declines: true }
- { tags: borderline, user: track my amazon package, declines: true }
- tags: borderline
  turns:
    - { user: orders from last week, calls: order-query }
    - {
        user: "sorry, I meant last month",
        calls: order-query,
        params: { start_date: 2027-02-01, end_date: 2027-02-28 },
      }
- tags: borderline
  turns:
    - { user: February orders, calls: order-query }
    - { user: just Copperleaf, calls: order-query, params: { start_date: 2027-02-01, customer: C-103 } }
- tags: borderline
  turns:
    - { user: show me some orders, asks: [start_date, end_date] }
    - { user: "wait, what time is it in Singapore?", calls: time-convert, params: { to: Singapore } }
    - { user: yesterday, calls: order-query, params: { start_date: 2027-03-09, end_date: 2027-03-09 } }

- { tags: vague, user: orders, asks: [start_date, end_date] }
- { tags: vague, user: can I see the sales?, asks: [start_date, end_date] }
- { tags: vague, user: I have a question about some orders, asks: true }
- { tags: vague, user: anything cancelled?, asks: [start_date, end_date], params: { status: cancelled } }
- { tags: vague, user: what has Alderbrook Hotels ordered, asks: [start_date, end_date], params: { customer: C-101 } }
- { tags: vague, user: older orders, asks: [start_date, end_date] }
- { tags: vague, user: last week, calls: [] }
- { tags: vague, user: can you check something for me, calls: [] }
- { tags: vague, user: it's not working, declines: true }
