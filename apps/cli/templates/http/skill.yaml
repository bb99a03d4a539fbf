# yaml-language-server: $schema=../../.skillway/schemas/skill.json
name: my-skill
version: 1.0.0
description: Looks up the status of a support ticket by its number.
examples:
  - what is the status of ticket 4711?
  - is ticket 12 still open?
  - look up a support ticket
  - any news on ticket 305?
  - check on my ticket
input:
  - { name: ticket, type: integer, required: true, description: The number of the ticket, x-ask: Which ticket number? }
reply: "Ticket {{ params.ticket }} is {{ output.status }}."
effect: read
# Set HELPDESK_URL and HELPDESK_TOKEN in .env.
execution:
  runtime: http
  method: GET
  url: "${env.HELPDESK_URL}/tickets/${params.ticket}"
  headers: { Authorization: "Bearer ${env.HELPDESK_TOKEN}" }
  env: [HELPDESK_URL, HELPDESK_TOKEN]
