# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- {
    tags: ordinary,
    user: "notify the warehouse that PO-100200 is on its way",
    calls: warehouse-notice,
    params: { purchase_order: PO-100200 },
    confirms: true,
  }
- { tags: ordinary, user: "send a delivery notice to the warehouse", asks: [purchase_order] }
- { tags: ordinary, user: "通知仓库 PO-100200 要到货了", calls: warehouse-notice }
- { tags: borderline, user: "how many desks does the warehouse hold?", calls: stock-query }
