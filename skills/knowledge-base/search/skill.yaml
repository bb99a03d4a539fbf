name: kb-search
version: 2.0.0
title: Docs search
description: Searches the documentation, the knowledge base about Skillway, and quotes what it says.
examples:
  - search the docs
  - search the docs for rate limits
  - search the documentation for timeouts
  - find pins in the docs
  - what do the docs say about traces?
  - what does the documentation say about single sign-on?
  - look up webhooks in the knowledge base
  - 在文档里搜索回滚
  - 知识库里怎么说权限？
  - 搜索手册里关于发布的说明
counterexamples:
  - search the web for cheap flights
# Named so that an LLM is offered them for its next steps.
depends: { kb-summarise: ^2.0.0, kb-cite: ^2.0.0 }
execution: { runtime: knowledge, folder: ../../../docs, exclude: [images] }
