name: expense-claims
version: 1.0.0
title: Expense claims
description: Lists the expense claims that a department filed in the last 30 days.
examples:
  - list the expense claims
  - show marketing's expense claims
  - what has engineering claimed lately?
  - which reimbursements did the sales team file?
  - how much did marketing spend on expenses?
  - 列出报销单
  - 市场部最近报销了多少？
counterexamples:
  - audit the expense claims
  - file an insurance claim
  - submit my taxi receipt
input:
  type: object
  properties:
    department:
      type: string
      enum: [sales, engineering, marketing]
      description: The department.
      x-ask: Which department?
      x-synonyms:
        sales: [销售]
        engineering: [engineers, 研发, 工程]
        marketing: [市场]
output:
  type: object
  required: [claims, total, days]
  properties:
    claims:
      type: array
      items:
        type: object
        required: [id, date, employee_id, name, category, amount]
        properties:
          id: { type: string }
          date: { type: string, format: date }
          employee_id: { type: string }
          name: { type: string }
          category: { type: string }
          amount: { type: number }
    total: { type: number }
    days: { type: integer }
reply: |
  **{{ output.claims | size }} claims** in the last {{ output.days }} days, for ${{ output.total }}.

  | Claim | Date | Employee | For | Amount |
  |---|---|---|---|--:|
  {% for claim in output.claims -%}
  | {{ claim.id }} | {{ claim.date }} | {{ claim.name }} | {{ claim.category }} | ${{ claim.amount }} |
  {% endfor %}
  *Sample data.*
permissions: [expenses:read]
effect: read
private: true
execution: { runtime: node, entry: run.ts }
