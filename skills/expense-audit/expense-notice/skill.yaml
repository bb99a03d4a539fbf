name: expense-notice
version: 1.1.0
title: Claimant notice
description: Asks the claimant to explain one overspend, by its EX number.
hidden: true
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
  NO_ADDRESS: "{{ error.message }}"
  NO_SUCH_CLAIM: "{{ error.message }}"
  WITHIN_LIMIT: "{{ error.message }} No notice was sent."
  UNREACHABLE: No connected platform knows their email address, so no notice was sent.
reply: |
  Sent to {{ output.name }}:

  > {{ output.text }}
permissions: [expenses:audit]
effect: idempotent
private: true
execution: { runtime: node, entry: run.ts, env: [STAFF_EMAIL_DOMAIN] }
