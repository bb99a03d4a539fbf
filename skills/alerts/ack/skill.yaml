name: alert-ack
version: 1.0.0
title: Acknowledge an alert
description: Records that you are dealing with a monitoring alert.
examples:
  - acknowledge alert A-7
  - ack A-12
  - ack this alert
  - I'm taking alert A-31
  - mark the alert as acknowledged
counterexamples:
  - alert me when the stock is low
  - are there any weather alerts?
input:
  - name: id
    type: string
    required: true
    maxLength: 80
    examples: [A-7]
    description: The alert's id.
    x-ask: Which alert? Give its id.
output:
  type: object
  required: [id, by]
errors:
  TAKEN: "{{ error.message }} has acknowledged alert {{ params.id }} already."
reply: "{{ output.by }} has acknowledged alert {{ output.id }}."
translations:
  zh:
    title: 认领告警
    description: 记录你正在处理某条监控告警。
    examples: [认领告警 A-7, 这条告警我来处理]
    labels: { id: 告警编号 }
    errors:
      TAKEN: "{{ error.message }} 已经认领了告警 {{ params.id }}。"
    reply: "{{ output.by }} 已认领告警 {{ output.id }}。"
permissions: [alerts:ack]
effect: write
confirm: false
execution: { runtime: node, entry: run.ts }
