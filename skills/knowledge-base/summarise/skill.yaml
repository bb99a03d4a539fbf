name: kb-summarise
version: 2.0.0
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
execution: { runtime: knowledge, folder: ../../../docs, exclude: [images], gives: points }
