# Model-written cases.

- { tags: ordinary, user: acknowledge alert A-204, calls: alert-ack, params: { id: A-204 } }
- { tags: ordinary, user: ack A-19 pls, calls: alert-ack, params: { id: A-19 } }
- { tags: vague, user: acknowledge the alert, asks: [id] }
- { tags: borderline, user: don't ack A-19 yet, calls: [] }
- { tags: borderline, name: support can't acknowledge, caller: { roles: [support] }, user: ack A-19, calls: [] }
