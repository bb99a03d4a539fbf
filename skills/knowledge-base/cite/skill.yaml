name: kb-cite
version: 1.0.0
title: Citations
description: Cites passages of the documentation by file, heading and line, after checking that they exist.
examples:
  - cite playbooks.md:3
  - cite those
  - cite these passages
  - give me citations for those
  - list the sources of those passages
  - 给出这些段落的出处
  - 注明引用来源
counterexamples:
  - flag those
instructions: Use only ids that kb-search or kb-summarise gave.
input:
  type: object
  required: [passages]
  properties:
    passages:
      type: array
      maxItems: 10
      items: { type: string, pattern: '^.+\.[A-Za-z]+:\d+$' }
      minItems: 1
      description: The ids of the passages.
      x-ask: Which passages? Give each as its file and line, such as releases.md:42.
output:
  type: object
  required: [citations]
  properties:
    citations:
      type: array
      items: { type: object, required: [id, file, heading, line, link] }
errors:
  NO_DOCUMENTS: "There are no documents to read. {{ error.message }} An admin can name one with KNOWLEDGE_DIR."
  TOO_MANY_DOCUMENTS: "{{ error.message }} An admin can name a smaller one with KNOWLEDGE_DIR."
  NO_SUCH_PASSAGE: "{{ error.message }} The file may have changed, so please search again."
reply: |
  {% for each in output.citations -%}
  {{ forloop.index }}. {% if each.heading %}“{{ each.heading }}”, {% endif %}{{ each.link }}, line {{ each.line }}
  {% endfor %}
effect: read
execution: { runtime: node, entry: run.ts, timeout: 30s, env: [KNOWLEDGE_DIR, PWD] }
