# yaml-language-server: $schema=../../.skillway/schemas/evals.json
- now: 2027-03-10T09:00:00Z
  turns:
    - user: how many working days are there next week?
      calls: my-skill
      params: { start_date: 2027-03-15, end_date: 2027-03-21 }
      replyHas: 5 working days
- turns:
    - { user: count working days, asks: [start_date, end_date] }
