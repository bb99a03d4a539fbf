# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- { tags: ordinary, user: "please restock", calls: restock, confirms: true }
- { tags: ordinary, user: "replenish the warehouse", calls: restock }
- { tags: ordinary, user: "restock whatever is running low", calls: restock }
- { tags: ordinary, user: "restock SKU-1007", calls: restock, params: { skus: [SKU-1007] } }
- { tags: ordinary, user: "restock the monitors", calls: restock, params: { product: monitor } }
- { tags: ordinary, user: "帮仓库补货", calls: restock }
- { tags: borderline, user: "is anything running low?", calls: stock-query }
- { tags: borderline, user: "top up my coffee", declines: true }
- {
    tags: borderline,
    name: a visitor can't restock,
    caller: { standing: anonymous },
    user: restock the warehouse,
    declines: true,
  }
