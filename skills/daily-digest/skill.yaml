name: daily-digest
version: 1.0.0
title: Daily digest
description: Gives the daily digest, a short briefing on yesterday for the start of the day.
examples:
  - send me the digest
  - daily digest
  - show me today's digest
  - give me the morning briefing
  - what's in the digest?
  - 给我发简报
  - 看一下每日简报
  - 今天的简报有什么
counterexamples:
  - how long does food take to digest?
  - is milk easy to digest?
output:
  type: object
  required: [date, orders, revenue, unpaid, low]
  properties:
    date: { type: string, format: date, description: "Yesterday, in the caller's time zone." }
    orders: { type: integer }
    revenue: { type: number, description: "In US dollars, without cancelled orders." }
    unpaid: { type: integer }
    low: { type: array, items: { type: string }, description: The products that are below their reorder level today. }
reply: |
  **Digest for {{ output.date }}**

  - Orders: {{ output.orders }}, worth ${{ output.revenue }}
  - Not yet paid: {{ output.unpaid }}
  - Low on stock: {{ output.low | join: ", " }}

  *Sample data.*
translations:
  zh:
    title: 每日简报
    description: 给出每日简报，在一天开始时简要回顾昨天的情况。
    examples: [给我发简报, 看一下每日简报]
    reply: |
      **{{ output.date }} 简报**

      - 订单：{{ output.orders }} 笔，共 {{ output.revenue }} 美元
      - 未付款：{{ output.unpaid }} 笔
      - 库存不足：{{ output.low | join: "、" }}

      *示例数据。*
permissions: [orders:read]
effect: read
execution: { runtime: node, entry: run.ts }
