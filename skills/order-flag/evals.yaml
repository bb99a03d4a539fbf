# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- {
    tags: ordinary,
    user: flag SO-15012,
    calls: order-flag,
    confirms: true,
    params: { order_ids: [SO-15012], reason: null },
  }
- {
    tags: ordinary,
    user: please flag order SO-14200 for review,
    calls: order-flag,
    confirms: true,
    params: { order_ids: [SO-14200] },
  }
- { tags: ordinary, user: flag SO-15012 and SO-15013, calls: order-flag, params: { order_ids: [SO-15012, SO-15013] } }
- {
    tags: ordinary,
    user: "can you flag SO-13001, SO-13002 and SO-13007?",
    calls: order-flag,
    params: { order_ids: [SO-13001, SO-13002, SO-13007] },
  }
- {
    tags: ordinary,
    user: flag SO-15012 because the quantity is wrong,
    calls: order-flag,
    params: { order_ids: [SO-15012], reason: the quantity is wrong },
  }
- { tags: ordinary, user: mark SO-12345 for review, calls: order-flag, params: { order_ids: [SO-12345] } }
- {
    tags: ordinary,
    user: "flag SO-15012, reason: duplicate",
    calls: order-flag,
    params: { order_ids: [SO-15012], reason: duplicate },
  }
- {
    tags: ordinary,
    caller: { roles: [manager] },
    user: SO-15100 needs to be flagged,
    calls: order-flag,
    params: { order_ids: [SO-15100] },
  }
- tags: ordinary
  turns:
    - { user: flag order SO-15012, calls: order-flag, confirms: true }
    - user: "yes"
      calls: order-flag
      confirms: false
      stub: { flagged: [{ id: SO-15012, by: tester, "on": 2027-03-10, reason: null }], already_flagged: [] }
      replyHas: Flagged 1 order
- tags: ordinary
  turns:
    - { user: flag order SO-15012, calls: order-flag, confirms: true }
    - { user: "no", calls: [], replyHas: Cancelled }
- tags: ordinary
  turns:
    - { user: I want to flag an order, asks: [order_ids] }
    - { user: SO-15012, calls: order-flag, confirms: true, params: { order_ids: [SO-15012] } }
    - { user: go ahead, calls: order-flag, confirms: false }
- tags: ordinary
  stubs: &found
    order-query:
      total: 685
      currency: USD
      orders:
        - {
            id: SO-15012,
            date: 2027-03-02,
            customer: Eastquay Foods,
            product: Monitor,
            quantity: 2,
            amount: 620,
            status: pending,
            overdue: true,
          }
        - {
            id: SO-15015,
            date: 2027-03-04,
            customer: Dunmarrow Clinics,
            product: Keyboard,
            quantity: 1,
            amount: 65,
            status: pending,
            overdue: false,
          }
  turns:
    - { user: unpaid orders last week, calls: order-query }
    - { user: flag all of them, calls: order-flag, confirms: true, params: { order_ids: [SO-15012, SO-15015] } }

- tags: borderline
  stubs: *found
  turns:
    - { user: unpaid orders last week, calls: order-query }
    - { user: flag the second one, calls: order-flag, params: { order_ids: [SO-15015] } }
- tags: borderline
  stubs: *found
  turns:
    - { user: unpaid orders last week, calls: order-query }
    - { user: flag the overdue one, calls: order-flag, params: { order_ids: [SO-15012] } }
- tags: borderline
  stubs: *found
  turns:
    - { user: unpaid orders last week, calls: order-query }
    - { user: flag the Dunmarrow one, calls: order-flag, params: { order_ids: [SO-15015] } }
- tags: borderline
  turns:
    - { user: flag SO-15012, calls: order-flag }
    - { user: "oops, I meant SO-15021", calls: order-flag, confirms: true, params: { order_ids: [SO-15021] } }
- tags: borderline
  turns:
    - { user: flag SO-15012, calls: order-flag }
    - { user: hmm not sure, calls: [] }
- { tags: borderline, user: flag so-15012, calls: order-flag, params: { order_ids: [SO-15012] } }
- { tags: borderline, user: falg SO-15012, calls: order-flag, params: { order_ids: [SO-15012] } }
- {
    tags: borderline,
    user: "SO-15012 looks fishy, someone should take a look",
    calls: order-flag,
    params: { order_ids: [SO-15012] },
  }
- { tags: borderline, user: escalate SO-14444, calls: order-flag, params: { order_ids: [SO-14444] } }
- { tags: borderline, user: flag SO-99999, calls: order-flag, error: NO_SUCH_ORDER, replyHas: Nothing was flagged }
- { tags: borderline, user: flag order 15, asks: [order_ids] }
- { tags: borderline, user: don't flag SO-15012, calls: [] }
- { tags: borderline, user: unflag SO-15012, calls: [] }
- { tags: borderline, user: refund SO-15012, declines: true }
- { tags: borderline, user: delete order SO-15012, declines: true }
- { tags: borderline, user: how many stars are on the US flag, declines: true }
- { tags: borderline, user: turn on the dark mode feature flag, declines: true }
- { tags: borderline, name: support can't flag, caller: { roles: [support] }, user: flag SO-15012, calls: [] }

- { tags: vague, user: flag it, asks: [order_ids] }
- { tags: vague, user: flag, asks: [order_ids] }
- { tags: vague, user: one of the orders needs a review, asks: true }
- { tags: vague, user: something's wrong with an order, asks: true }
- { tags: vague, user: "yes", calls: [] }
- { tags: vague, user: do it, calls: [] }
