# yaml-language-server: $schema=../../.skillway/schemas/skill.json
name: my-skill
version: 1.0.0
description: Counts the working days between two dates.
examples:
  - how many working days are there next month?
  - count the business days from 1 March to 15 March
  - weekdays left until the end of the year
  - number of workdays in a period
  - count working days
input:
  - { name: start_date, type: string, format: date, required: true, description: The first day }
  - { name: end_date, type: string, format: date, required: true, description: The last day }
output:
  type: object
  required: [days]
  properties:
    days: { type: integer }
errors:
  BACKWARDS: The last day comes before the first.
reply: "{{ output.days }} working days from {{ params.start_date }} to {{ params.end_date }}."
audience: everyone
effect: read
execution: { runtime: python, entry: run.py }
