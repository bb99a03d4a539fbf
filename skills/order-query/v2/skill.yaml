name: order-query
version: 2.0.0
title: Order look-up
description: Lists sales orders in a date range, optionally by status or customer, with amounts and a total.
examples:
  - show me orders
  - which orders shipped last week?
  - list yesterday's orders
  - show unpaid orders from this month
  - were any orders cancelled in the last 30 days?
  - find sales orders between 1 March and 15 March
  - what did we sell last month?
  - look up a customer's orders
  - what did they buy this year?
  - what has that customer ordered?
  - 查一下订单
  - 上周有哪些订单已发货？
  - 查询本月未付款的订单
  - 上个月卖了什么？
counterexamples:
  - where is my parcel?
  - order me a pizza
  - 我的快递到哪了？
  - 帮我订一份外卖
instructions: Never guess the dates or a customer id. Ask for what the person didn't say.
input:
  type: object
  required: [start_date, end_date]
  properties:
    start_date:
      type: string
      format: date
      description: The first day of the range.
      x-ask: For which dates? Say “last week”, for example, or “1 to 15 March”.
      x-prefer: past
    end_date:
      type: string
      format: date
      description: The last day of the range.
      x-ask: Up to which date?
      x-prefer: past
    status:
      type: string
      enum: [pending, paid, shipped, cancelled]
      description: Only orders with this status.
      x-ask: Which status?
      x-synonyms:
        pending: [unpaid, open, outstanding, 未付款, 待付款, 未支付]
        paid: [已付款, 已支付]
        shipped: [delivered, sent, dispatched, 已发货, 已送达]
        cancelled: [canceled, 已取消, 取消]
    customer:
      type: string
      description: Only this customer's orders.
      x-ask: Which customer?
      x-options: { skill: customer-list, from: customers, value: id, label: name }
output:
  type: object
  required: [orders, total, currency]
  properties:
    orders:
      type: array
      items:
        type: object
        required: [id, date, customer, product, quantity, amount, status, overdue]
    total: { type: number, description: The sum of the orders that weren't cancelled. }
    currency: { type: string }
errors:
  RANGE_TOO_LONG: "{{ error.message }} Please pick a year or less."
reply: |
  {% assign count = output.orders | size -%}
  **{{ count }} {% if params.status %}{{ params.status }} {% endif %}order{% if count != 1 %}s{% endif %}** from {{ params.start_date }} to {{ params.end_date }}.
  {% if count > 0 %}
  | Order | Date | Customer | Items | Amount | Status |
  |---|---|---|---|--:|---|
  {% for order in output.orders limit: 100 -%}
  | {{ order.id }} | {{ order.date }} | {{ order.customer }} | {{ order.quantity }} × {{ order.product }} | ${{ order.amount }} | {{ order.status }}{% if order.overdue %}, **overdue**{% endif %} |
  {% endfor %}
  **Total: ${{ output.total }}**{% if params.status == nil or params.status == "cancelled" %}, not counting cancelled orders{% endif %}.
  {% endif %}
  {% if count > 100 %}The table shows the first 100. {% endif %}*Sample data.*
permissions: [orders:read]
effect: read
depends: { customer-list: ^1.0.0 }
execution: { runtime: node, entry: run.ts }
