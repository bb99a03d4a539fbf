name: expense-submit
version: 1.0.0
title: File an expense
description: Files one expense of your own for reimbursement, with its receipt.
examples:
  - file an expense
  - submit my taxi receipt
  - claim $42 for a meal
  - I need to be reimbursed for a hotel
  - expense this receipt under travel
counterexamples:
  - list the expense claims
  - audit the expense claims
  - file an insurance claim
  - file my taxes
input:
  - {
      name: amount,
      type: number,
      exclusiveMinimum: 0,
      required: true,
      description: In US dollars.,
      x-ask: How much was it?,
    }
  - name: category
    enum: [travel, meals, equipment, other]
    required: true
    description: What it was for.
    x-ask: What was it for?
    x-synonyms:
      travel: [taxi, cab, train, flight, hotel, 差旅, 打车, 酒店]
      meals: [meal, lunch, dinner, breakfast, 餐费]
      equipment: [hardware, 设备]
      other: [其他]
  - {
      name: receipt,
      x-file: { accept: [application/pdf, "image/*"] },
      required: true,
      description: A scan or a photo of it.,
      x-ask: Please attach the receipt.,
    }
output:
  type: object
  required: [id]
errors:
  ALREADY_FILED: "That receipt was already filed, as {{ error.message }}."
reply: |
  Filed **{{ output.id }}**: ${{ params.amount }} for {{ params.category }}, with {{ params.receipt.name }}.

  *This is a sample: nobody is paid.*
translations:
  zh:
    title: 提交报销
    description: 提交一笔自己的报销，并附上收据。
    examples: [我要报销, 提交一笔报销, 报销这张发票]
    labels: { amount: 金额, category: 类别, receipt: 收据 }
    choices: { travel: 差旅, meals: 餐费, equipment: 设备, other: 其他 }
    x-ask: { amount: 金额是多少？, category: 是哪一类费用？, receipt: 请附上收据。 }
    errors:
      ALREADY_FILED: "这张收据已经提交过了，单号是 {{ error.message }}。"
    reply: |
      已提交 **{{ output.id }}**：{{ choices[params.category] }} ${{ params.amount }}，附 {{ params.receipt.name }}。

      （示例：不会实际付款）
effect: write
execution: { runtime: node, entry: run.ts }
