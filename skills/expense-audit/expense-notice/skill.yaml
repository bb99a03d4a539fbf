name: expense-notice
version: 1.0.0
title: Claimant notice
description: Asks the claimant to explain one overspend, by its EX number.
examples:
  - ask the claimant to explain EX-52610
  - notify the claimant of EX-52611
  - send an overspend notice for EX-52613
  - remind whoever filed EX-52616 of their limit
  - chase the claimant for an explanation
  - 请报销人解释 EX-52610
  - 给报销人发超额提醒
counterexamples:
  - remind me to call the dentist
  - explain quantum physics
  - give SO-17012 a refund
input:
  type: object
  required: [claim]
  properties:
    claim:
      type: string
      pattern: '^EX-\d{5}$'
      description: The number of the claim.
      x-ask: Which claim? Give its number, such as EX-52610.
output:
  type: object
  required: [name, sent, text]
  properties:
    name: { type: string }
    sent: { type: boolean }
    text: { type: string }
errors:
  NO_SUCH_CLAIM: "{{ error.message }}"
  WITHIN_LIMIT: "{{ error.message }} No notice was sent."
  UNREACHABLE: No connected platform knows their email address, so no notice was sent.
reply: |
  {% if output.sent %}Sent to {{ output.name }}:{% else %}Not sent, as `STAFF_EMAIL_DOMAIN` isn't set. The notice to {{ output.name }} would read:{% endif %}

  > {{ output.text }}
permissions: [expenses:audit]
effect: idempotent
private: true
execution: { runtime: node, entry: run.ts, env: [STAFF_EMAIL_DOMAIN] }
