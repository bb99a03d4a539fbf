# yaml-language-server: $schema=../../.skillway/schemas/evals.json
- turns:
    - { user: please do the morning round, calls: my-skill, replyHas: "Good morning, Oslo" }
