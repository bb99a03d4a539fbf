name: order-flag
version: 1.0.0
title: Flag orders
description: Flags sales orders for review, optionally with a reason.
examples:
  - flag those
  - flag these orders for review
  - flag order SO-17012
  - mark SO-17012 and SO-17015 for follow-up
  - put a flag on that order
  - flag them because the address looks wrong
  - mark this order as suspicious
  - escalate that order
  - 标记这些
  - 把这些订单标记为需要复核
  - 标记订单 SO-17012
  - 标记第一个，因为金额不对
counterexamples:
  - what does the French flag look like?
  - cancel the order
instructions: Use only order ids that the person gave or that an earlier result holds.
input:
  type: object
  required: [order_ids]
  properties:
    order_ids:
      type: array
      minItems: 1
      maxItems: 500
      items: { type: string, pattern: '^SO-\d{5}$' }
      description: The ids of the orders to flag.
      x-ask: Which orders? Give their ids, such as SO-17012.
    reason:
      type: string
      maxLength: 200
      description: Why they need a review.
      x-ask: What is the reason?
output:
  type: object
  required: [flagged, already_flagged]
  properties:
    flagged: &flags
      type: array
      items:
        type: object
        required: [id, by, "on", reason]
    already_flagged: *flags
errors:
  NO_SUCH_ORDER: "{{ error.message }} Nothing was flagged."
reply: |
  {% assign count = output.flagged | size -%}
  {% if count > 0 -%}
  Flagged {{ count }} order{% if count != 1 %}s{% endif %} for review: {{ output.flagged | map: "id" | join: ", " }}.
  {% endif %}
  {% if output.already_flagged.size > 0 -%}
  Already flagged, and left as they were:

  | Order | Flagged on | By | Reason |
  |---|---|---|---|
  {% for flag in output.already_flagged -%}
  | {{ flag.id }} | {{ flag.on }} | {{ flag.by }} | {{ flag.reason }} |
  {% endfor %}
  {% endif -%}
  *Sample data.*
permissions: [orders:flag]
effect: write
execution: { runtime: node, entry: run.ts }
