# yaml-language-server: $schema=../../.skillway/schemas/skill.json
name: my-skill
version: 1.0.0
description: Converts a distance from miles to kilometres.
examples:
  - convert 26 miles to kilometres
  - how many km is 3 miles?
  - what is 500 miles in metric?
  - turn miles into kilometres
  - convert a distance
input:
  - {
      name: miles,
      type: number,
      minimum: 0,
      required: true,
      description: The distance in miles,
      x-ask: How many miles?,
    }
output:
  type: object
  required: [kilometres]
  properties:
    kilometres: { type: number }
reply: "{{ params.miles }} miles is {{ output.kilometres }} km."
audience: everyone
effect: read
execution: { runtime: node, entry: run.ts }
