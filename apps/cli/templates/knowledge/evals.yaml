# yaml-language-server: $schema=../../.skillway/schemas/evals.json
# Add the questions that must keep their answers, such as:
# - { user: how much leave do we get?, calls: my-skill, replyHas: 26 days }
- { user: "what is the boiling point of quicksilver?", declines: true }
