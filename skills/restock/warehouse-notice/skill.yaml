name: warehouse-notice
version: 1.1.0
title: Warehouse notice
description: Notifies the warehouse team to expect the delivery of a PO.
hidden: true
input:
  type: object
  required: [purchase_order]
  properties:
    purchase_order:
      type: string
      pattern: '^PO-\d{6}$'
      description: The number of the PO.
      x-ask: Which PO? Give its number, such as PO-123456.
    contents:
      type: array
      maxItems: 20
      items: { type: string, pattern: '^\d+ × .{1,40}$' }
      description: Its lines, each such as "20 × Monitor".
      x-ask: What is in it?
output:
  type: object
  required: [sent, text]
  properties:
    sent: { type: boolean }
    text: { type: string }
errors:
  NO_ADDRESS: "{{ error.message }}"
  UNREACHABLE: The warehouse can't be reached. Check that WAREHOUSE_CHANNEL is on a connected platform.
reply: |
  Sent to the warehouse:

  > {{ output.text }}
permissions: [purchases:raise]
effect: idempotent
execution: { runtime: node, entry: run.ts, env: [WAREHOUSE_CHANNEL] }
