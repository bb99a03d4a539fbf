# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- tags: ordinary
  user: "!sales-analysis"
  asks:
    - current.revenue
    - current.orders
    - current.cancelled
    - current.products.0.name
    - current.products.0.revenue
    - previous.revenue
    - previous.orders
    - previous.cancelled
    - previous.products.0.name
    - previous.products.0.revenue
- { tags: borderline, user: "analyse my dream", declines: true }
