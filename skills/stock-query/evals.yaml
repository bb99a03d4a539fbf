# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- {
    tags: ordinary,
    user: how many webcams have we got?,
    calls: stock-query,
    params: { product: webcam },
    replyHas: SKU-1006,
  }
- { tags: ordinary, user: do we have headsets in stock, calls: stock-query, params: { product: headset } }
- { tags: ordinary, user: stock for SKU-1005, calls: stock-query, params: { skus: [SKU-1005] }, replyHas: Headset }
- { tags: ordinary, user: check SKU-1001 and SKU-1002, calls: stock-query, params: { skus: [SKU-1001, SKU-1002] } }
- {
    tags: ordinary,
    user: what's low on stock?,
    calls: stock-query,
    params: { level: low },
    replyHas: [Monitor, Docking station],
  }
- { tags: ordinary, user: full inventory please, calls: stock-query, params: { product: null, level: null } }
- { tags: ordinary, user: any office chairs left?, calls: stock-query, params: { product: office chair } }
- { tags: ordinary, user: what's in the warehouse right now, calls: stock-query, params: { product: null } }
- { tags: ordinary, user: are we running out of anything?, calls: stock-query, params: { level: low } }
- { tags: ordinary, user: standing desk stock, calls: stock-query, params: { product: standing desk } }
- { tags: ordinary, user: how many docks are on hand, calls: stock-query, params: { product: docking station } }
- { tags: ordinary, user: which items need restocking, calls: stock-query, params: { level: low } }
- { tags: ordinary, user: whiteboard availability, calls: stock-query, params: { product: whiteboard } }
- tags: ordinary
  turns:
    - { user: how many keyboards are in stock?, calls: stock-query, params: { product: keyboard } }
    - { user: and monitors?, calls: stock-query, params: { product: monitor } }
- tags: ordinary
  turns:
    - { user: show stock, calls: stock-query }
    - { user: just the low ones, calls: stock-query, params: { level: low } }

- { tags: borderline, user: invetory, calls: stock-query }
- { tags: borderline, user: how many keybaords do we have, calls: stock-query, params: { product: keyboard } }
- { tags: borderline, user: sku-1004 stock?, calls: stock-query, params: { skus: [SKU-1004] } }
- {
    tags: borderline,
    user: a customer wants 40 screens. do we have enough?,
    calls: stock-query,
    params: { product: monitor },
  }
- { tags: borderline, user: are the headphones sold out, calls: stock-query, params: { product: headset } }
- { tags: borderline, user: what should we reorder?, calls: stock-query, params: { level: low } }
- { tags: borderline, user: are we low on webcams?, calls: stock-query, replyHas: Webcam }
- { tags: borderline, user: stock of SKU-9999, calls: stock-query, error: NO_SUCH_SKU }
- { tags: borderline, user: how is Tesla stock doing today, declines: true }
- { tags: borderline, user: when do my stock options vest?, declines: true }
- { tags: borderline, user: recipe for chicken stock, declines: true }
- { tags: borderline, user: my monitor won't turn on, declines: true }
- { tags: borderline, user: my laptop battery is running low, declines: true }
- { tags: borderline, user: keyboard shortcut for paste, declines: true }

- { tags: vague, user: stock, calls: stock-query }
- { tags: vague, user: SKU-1007, calls: stock-query, params: { skus: [SKU-1007] } }
- { tags: vague, user: webcams?, calls: stock-query, params: { product: webcam } }
- { tags: vague, user: how many?, calls: [] }
- { tags: vague, user: I need some numbers, calls: [] }
- { tags: vague, user: any news?, declines: true }
