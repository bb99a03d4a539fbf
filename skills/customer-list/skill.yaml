name: customer-list
version: 1.0.0
title: Customer list
description: Lists the company's customers, with their ids and countries.
examples:
  - who are our customers?
  - list all customers
  - show me the client list
  - which companies buy from us?
  - what countries are our customers in?
  - I need a customer's id
  - what id does that company have?
  - list our accounts
  - 我们有哪些客户？
  - 列出客户名单
output:
  type: object
  required: [customers]
  properties:
    customers:
      type: array
      items:
        type: object
        required: [id, name, country]
reply: |
  {{ output.customers | size }} customers.

  | Id | Customer | Country |
  |---|---|---|
  {% for customer in output.customers -%}
  | {{ customer.id }} | {{ customer.name }} | {{ customer.country }} |
  {% endfor %}
  *Sample data.*
permissions: [orders:read]
effect: read
execution: { runtime: node, entry: run.ts }
