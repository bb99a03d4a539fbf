name: kb-cite
version: 2.0.0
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
execution: { runtime: knowledge, folder: ../../../docs, exclude: [images], gives: citations }
