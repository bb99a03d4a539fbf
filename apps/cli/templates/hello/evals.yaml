# yaml-language-server: $schema=../../.skillway/schemas/evals.json
- turns:
    - { user: say hello to Madrid, calls: my-skill, params: { city: Madrid }, replyHas: "Good morning, Madrid" }
- turns:
    - { user: write a greeting for an office, asks: [city] }
    - { user: Nairobi, calls: my-skill, params: { city: Nairobi } }
