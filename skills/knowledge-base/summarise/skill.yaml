name: kb-summarise
version: 1.0.0
title: Docs summary
description: Summarises the documentation on a subject as a few key points.
examples:
  - summarise the docs on approvals
  - summarize the documentation about routing
  - give me a summary of the docs on stores
  - the key points of the knowledge base on handoff
  - tl;dr of the docs about baselines
  - 总结一下文档里的审批
  - 概括知识库中路由的要点
counterexamples:
  - summarise this email
  - write the weekly summary
input:
  type: object
  required: [query]
  properties:
    query:
      type: string
      maxLength: 1000
      description: The subject.
      x-ask: On which subject?
      x-message: true
    passages:
      type: array
      maxItems: 10
      items: { type: string, pattern: '^.+\.[A-Za-z]+:\d+$' }
      description: The ids of passages from kb-search. Without them, it searches by itself.
      x-ask: Which passages? They look like releases.md:42.
output:
  type: object
  required: [points]
  properties:
    points:
      type: array
      items: { type: object, required: [id, file, heading, line, text] }
errors:
  NO_DOCUMENTS: "There are no documents to read. {{ error.message }} An admin can name one with KNOWLEDGE_DIR."
  TOO_MANY_DOCUMENTS: "{{ error.message }} An admin can name a smaller one with KNOWLEDGE_DIR."
  NO_SUCH_PASSAGE: "{{ error.message }} The file may have changed, so please search again."
reply: |
  {% for point in output.points -%}
  - {{ point.text }} (*{{ point.file }}{% if point.heading %} › {{ point.heading }}{% endif %}*)
  {% else -%}
  I found no good passage for “{{ params.query }}”. Other words may help.
  {% endfor %}
effect: read
execution: { runtime: node, entry: run.ts, timeout: 30s, env: [KNOWLEDGE_DIR, PWD] }
