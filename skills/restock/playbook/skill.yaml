name: restock
version: 1.0.1
title: Restock
description: Replenishes the warehouse by buying whatever is below its reorder level, then notifies the warehouse.
examples:
  - restock the warehouse
  - run the restock
  - restock everything that is low
  - replenish our supplies
  - top up whatever has run out
  - restock SKU-1003
  - go ahead and reorder the low items
  - 给仓库补货
  - 执行补货流程
  - 把缺货的产品都补上
counterexamples:
  - what is running low?
  - which products need restocking?
  - what do we have to reorder?
  - is SKU-1003 in stock?
  - top up my phone credit
  - 哪些产品需要补货？
input:
  type: object
  properties:
    skus:
      type: array
      items: { type: string, pattern: '^SKU-\d{4}$' }
      description: Only the products with these codes.
      x-ask: Which product codes? They look like SKU-1003.
    product:
      type: string
      enum: [standing desk, office chair, monitor, keyboard, headset, webcam, docking station, whiteboard]
      description: Only this product.
      x-ask: Which product?
      x-synonyms:
        standing desk: [desk, 升降桌]
        office chair: [chair, 办公椅]
        monitor: [screen, 显示器]
        keyboard: [键盘]
        headset: [headphones, 耳机]
        webcam: [camera, 摄像头]
        docking station: [dock, 扩展坞]
        whiteboard: [白板]
output:
  type: object
  required: [low, order, notice]
reply: |
  {% if output.order -%}
  Raised purchase order **{{ output.order.id }}** for ${{ output.order.total }}.{% unless output.order.approved %} You hold every permission, so it needed no approval.{% endunless %}

  | Product | On hand | Reorder level | Ordered | Amount |
  |---|--:|--:|--:|--:|
  {% for line in output.order.lines -%}
  {% assign item = output.low | where: "sku", line.sku | first -%}
  | {{ line.name }} | {{ item.on_hand }} | {{ item.reorder_level }} | {{ line.quantity }} | ${{ line.amount }} |
  {% endfor %}
  {% if output.notice.sent %}The warehouse was notified.{% endif %}
  {% else -%}
  {% if params.skus or params.product %}None of that{% else %}Nothing{% endif %} is below its reorder level, so nothing was ordered.
  {% endif %}
  *Sample data: nothing is really bought.*
permissions: [purchases:raise]
depends: { stock-query: ^1.0.0, purchase-order: ^1.0.0, warehouse-notice: ^1.1.0 }
execution:
  runtime: playbook
  steps:
    - id: stock
      skill: stock-query
      params:
        skus: ${params.?skus.orValue(null)}
        product: ${params.?product.orValue(null)}
        level: low
    - id: buy
      skill: purchase-order
      when: size(stock.output.low) > 0
      params:
        products: ${stock.output.items.map(each, each.name)}
        # Up to twice the reorder level.
        quantities: ${stock.output.items.map(each, 2 * each.reorder_level - each.on_hand)}
    - id: tell
      skill: warehouse-notice
      params:
        purchase_order: ${buy.output.id}
        contents: ${buy.output.lines.map(line, string(int(line.quantity)) + " × " + line.name)}
      # The order stands even if the warehouse can't be told.
      onError: continue
  output:
    low: ${stock.output.items}
    order: ${buy.output}
    notice: ${tell.output}
