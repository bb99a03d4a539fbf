name: kb-search
version: 1.0.0
title: Docs search
description: Searches the documentation, the knowledge base about Skillway, and quotes what it says.
examples:
  - how do I roll back a skill's version?
  - search the docs
  - search the docs for rate limits
  - search the documentation for timeouts
  - find pins in the docs
  - what do the docs say about traces?
  - what does the documentation say about single sign-on?
  - look up webhooks in the knowledge base
  - how does a canary release work?
  - what is a skill, a playbook, a pin or a canary?
  - can one skill or playbook call others?
  - how do I connect the bot to Slack, Teams or Discord?
  - how do I write a skill in Python?
  - who can decide an approval in Skillway?
  - can Skillway store its data in Redis?
  - how do I embed the chat widget on a website?
  - what happens when a playbook step fails?
  - how do I configure roles and permissions?
  - which tokens and scopes does the Slack app need?
  - which environment variables and settings are there?
  - when do approvals and confirmations expire?
  - how does routing work with no LLM?
  - 在文档里搜索回滚
  - 知识库里怎么说权限？
  - 搜索手册里关于发布的说明
counterexamples:
  - how do I boil an egg?
  - what can you do?
  - search the web for cheap flights
  - keyboard shortcut for paste
instructions: >-
  Answer only from the passages. To shorten them, pass their ids to kb-summarise. Then pass the ids that you used
  to kb-cite. If there is no passage, try other words once, and then say that the documentation doesn't tell.
input:
  type: object
  required: [query]
  properties:
    query:
      type: string
      maxLength: 1000
      description: What to look for, in the words that the documents would use.
      x-ask: What shall I look for?
      x-message: true
output:
  type: object
  required: [passages]
  properties:
    passages:
      type: array
      items: { type: object, required: [id, file, heading, line, text] }
errors:
  NO_DOCUMENTS: "There are no documents to read. {{ error.message }} An admin can name one with KNOWLEDGE_DIR."
  TOO_MANY_DOCUMENTS: "{{ error.message }} An admin can name a smaller one with KNOWLEDGE_DIR."
reply: |
  {% for passage in output.passages -%}
  **{{ passage.file }}{% if passage.heading %} › {{ passage.heading }}{% endif %}**, line {{ passage.line }}

  > {{ passage.text }}

  {% else -%}
  I found no good passage for “{{ params.query }}”. Other words may help.
  {% endfor %}
# Named so that an LLM is offered them for its next steps.
depends: { kb-summarise: ^1.0.0, kb-cite: ^1.0.0 }
effect: read
execution: { runtime: node, entry: run.ts, timeout: 30s, env: [KNOWLEDGE_DIR, PWD] }
