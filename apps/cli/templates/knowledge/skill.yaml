# yaml-language-server: $schema=../../.skillway/schemas/skill.json
name: my-skill
version: 1.0.0 # Raise it when a document changes.
description: Answers from the company's documents.
# permissions: [hr:read]   # Without any, every member may be shown any passage.
execution:
  runtime: knowledge
  folder: documents
  # baseUrl: https://intranet.example.com/handbook   # Where people can open the files, for links in answers.
