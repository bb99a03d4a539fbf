# yaml-language-server: $schema=../../.skillway/schemas/evals.json
- turns:
    - { user: what is 10 miles in kilometres?, calls: my-skill, params: { miles: 10 }, replyHas: 16.1 km }
- turns:
    - { user: convert a distance, asks: [miles] }
    - { user: "5", calls: my-skill, params: { miles: 5 } }
