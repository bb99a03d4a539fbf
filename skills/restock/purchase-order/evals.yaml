# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- {
    tags: ordinary,
    user: "buy 30 keyboards",
    calls: purchase-order,
    params: { products: [keyboard], quantities: [30] },
    confirms: true,
  }
- {
    tags: ordinary,
    user: "purchase 4 desks and 8 chairs",
    calls: purchase-order,
    params: { products: [standing desk, office chair], quantities: [4, 8] },
  }
- { tags: ordinary, user: "raise a purchase order for webcams", asks: [quantities] }
- { tags: ordinary, user: "采购 10 个摄像头", calls: purchase-order, params: { products: [webcam], quantities: [10] } }
- {
    tags: borderline,
    user: "order 15 more headsets from the supplier",
    calls: purchase-order,
    params: { quantities: [15] },
  }
- { tags: borderline, user: "where can I buy concert tickets?", declines: true }
