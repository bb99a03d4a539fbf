name: purchase-order
version: 1.0.0
title: Purchase
description: Buys units of named products from the supplier, once a budget holder approves the purchase.
examples:
  - buy 20 monitors
  - purchase 50 keyboards from the supplier
  - raise a purchase order for 10 webcams
  - raise a PO for headsets
  - we need to buy more from the supplier
  - procure 12 office chairs
  - 采购 20 台显示器
  - 向供应商购买 50 个键盘
  - 开一张耳机的采购单
counterexamples:
  - order me a pizza
  - should I buy Tesla shares?
  - buy me a plane ticket
  - which companies buy from us?
  - show me orders
  - do we have enough monitors for 30 people?
  - are whiteboards available?
  - availability of webcams
  - the client wants 12 chairs, have we got that many?
input:
  type: object
  required: [products, quantities]
  properties:
    products:
      type: array
      minItems: 1
      items:
        type: string
        enum: [standing desk, office chair, monitor, keyboard, headset, webcam, docking station, whiteboard]
        x-synonyms:
          standing desk: [desk, 升降桌]
          office chair: [chair, 办公椅]
          monitor: [screen, 显示器]
          keyboard: [键盘]
          headset: [headphones, 耳机]
          webcam: [camera, 摄像头]
          docking station: [dock, 扩展坞]
          whiteboard: [白板]
      description: What to buy.
      x-ask: What shall I buy?
    quantities:
      type: array
      minItems: 1
      items: { type: integer, minimum: 1, maximum: 1000 }
      description: The units of each product, in the same order. A single number holds for all.
      x-ask: How many?
output:
  type: object
  required: [id, lines, total, approved]
  properties:
    id: { type: string }
    lines:
      type: array
      items: { type: object, required: [sku, name, quantity, amount] }
    total: { type: number }
    approved: { type: boolean, description: False if no approval was needed. }
reply: |
  Raised purchase order **{{ output.id }}** for ${{ output.total }}.
  {% for line in output.lines %}
  - {{ line.quantity }} × {{ line.name }}: ${{ line.amount }}{% endfor %}

  {% unless output.approved %}You hold every permission, so it needed no approval. {% endunless %}*Sample data: nothing was really bought.*
permissions: [purchases:raise]
effect: write
approval:
  permission: purchases:approve
  # Nobody may approve their own request, and on a new installation the operator is alone.
  when: "!('*' in caller.permissions)"
execution: { runtime: node, entry: run.ts }
