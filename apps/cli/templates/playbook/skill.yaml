# yaml-language-server: $schema=../../.skillway/schemas/skill.json
name: my-skill
version: 1.0.0
description: Makes the round of all European branches with the daily welcome.
examples:
  - do the morning round
  - make the round of the branches
  - run the daily welcome for Europe
  - start the morning round of all branches
  - daily welcome to every branch
reply: |
  {% for greeting in output.greetings %}- {{ greeting }}
  {% endfor %}
audience: everyone
effect: read
# Its steps call `hello`, the skill that `skillway init` makes. Neither refers to the other, so they run in parallel.
execution:
  runtime: playbook
  steps:
    - { id: north, skill: hello, params: { city: Oslo } }
    - { id: south, skill: hello, params: { city: Lisbon } }
  output:
    greetings: ["${north.output.greeting}", "${south.output.greeting}"]
