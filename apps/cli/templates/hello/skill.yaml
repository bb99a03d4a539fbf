# yaml-language-server: $schema=../../.skillway/schemas/skill.json
name: my-skill
version: 1.0.0
description: Writes a greeting for one of the company's offices.
examples:
  - greet the Lisbon office
  - say hello to Oslo
  - send our regards to the office in Tokyo
  - write a greeting for an office
  - wish an office good morning
input:
  - { name: city, type: string, required: true, description: The city of the office, x-ask: Which office? }
output:
  type: object
  required: [greeting]
  properties:
    greeting: { type: string }
reply: "{{ output.greeting }}"
audience: everyone
effect: read
execution: { runtime: node, entry: run.ts }
