name: ticket-open
version: 1.0.0
title: Open a ticket
description: Opens a ticket with the IT help desk.
examples:
  - open a ticket
  - raise an IT ticket
  - file a help desk ticket, my laptop won't start
  - I need to report a problem to IT
  - create an urgent support ticket
counterexamples:
  - book me a train ticket
  - close my ticket
  - where do I buy tickets for the show?
  - I want to report damaged furniture
input:
  - {
      name: subject,
      type: string,
      required: true,
      maxLength: 80,
      description: The problem in a few words.,
      x-ask: What is the subject? A few words will do.,
    }
  - name: details
    type: string
    required: true
    maxLength: 3000
    x-multiline: true
    description: What happens, and what you have tried.
    x-ask: What happens, and what have you tried?
  - {
      name: priority,
      enum: [low, normal, urgent],
      default: normal,
      description: How soon it needs attention.,
      x-ask: How urgent is it?,
    }
  - {
      name: needed_by,
      type: string,
      format: date,
      description: The day by which it has to work again.,
      x-ask: By when does it have to work again?,
    }
output:
  type: object
  required: [id]
reply: |
  Opened ticket **{{ output.id }}**: {{ params.subject }}

  ```
  {{ params.details }}
  ```

  *This is a sample: no help desk is told.*
translations:
  zh:
    title: 提交工单
    description: 向 IT 服务台提交一张工单。
    examples: [提交一个工单, 我要向 IT 报修]
    labels: { subject: 主题, details: 详细情况, priority: 优先级, needed_by: 期望完成日期 }
    choices: { low: 低, normal: 普通, urgent: 紧急 }
    reply: |
      已提交工单 **{{ output.id }}**：{{ params.subject }}

      ```
      {{ params.details }}
      ```

      （示例：不会通知任何服务台）
effect: write
execution: { runtime: node, entry: run.ts }
