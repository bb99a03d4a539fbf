name: alert-card
version: 1.0.0
title: Alert
description: Words a monitoring system's alert, with a button to acknowledge it.
hidden: true
input:
  - {
      name: id,
      type: string,
      required: true,
      maxLength: 80,
      description: The alert's id.,
      x-ask: What is the alert's id?,
    }
  - { name: text, type: string, required: true, maxLength: 2000, description: What is wrong., x-ask: What is wrong? }
output:
  type: object
  required: [id, text]
  properties:
    id: { type: string }
    text: { type: string }
reply: |
  **Alert {{ output.id }}**

  ```
  {{ output.text }}
  ```
actions:
  - { label: Acknowledge, skill: alert-ack, params: { id: "${output.id}" } }
translations:
  zh:
    title: 告警
    actions: { Acknowledge: 认领 }
    reply: |
      **告警 {{ output.id }}**

      ```
      {{ output.text }}
      ```
permissions: [alerts:raise]
effect: read
execution: { runtime: node, entry: run.ts }
