name: sales-totals
version: 1.0.0
title: Revenue by product
description: Breaks revenue down by product.
examples:
  - revenue by product
  - break down the revenue per product
  - which product earns the most revenue?
  - rank the products by turnover
  - what is our top-earning product?
  - 各产品的营收是多少？
  - 按产品统计营业额
counterexamples:
  - what did we sell last month?
  - show me the sales orders
  - which products are in stock?
input:
  type: object
  properties:
    start_date:
      type: string
      format: date
      description: The first day. By default, the Monday of the week.
      x-ask: From which date?
      x-prefer: past
    end_date:
      type: string
      format: date
      description: The last day. By default, today.
      x-ask: Up to which date?
      x-prefer: past
    preceding:
      type: boolean
      description: Gives the preceding period instead, on the same weekdays.
      x-ask: The preceding period instead?
output:
  type: object
  required: [start_date, end_date, revenue, orders, cancelled, products]
  properties:
    start_date: { type: string, format: date }
    end_date: { type: string, format: date }
    revenue: { type: number }
    orders: { type: integer }
    cancelled: { type: integer }
    products:
      type: array
      items: { type: object, required: [name, revenue] }
errors:
  BAD_RANGE: "{{ error.message }}"
reply: |
  **${{ output.revenue }}** from {{ output.start_date }} to {{ output.end_date }}, not counting cancelled orders.

  | Product | Revenue |
  |---|--:|
  {% for product in output.products -%}
  | {{ product.name }} | ${{ product.revenue }} |
  {% endfor %}
  *Sample data.*
permissions: [orders:read]
effect: read
execution: { runtime: node, entry: run.ts }
