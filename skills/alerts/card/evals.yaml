# Model-written cases.

- {
    tags: ordinary,
    user: '!alert-card id=A-7 text="Disk 97% full on db-2"',
    calls: alert-card,
    replyHas: Disk 97% full,
  }
- tags: ordinary
  turns:
    - { user: "!alert-card id=A-7 text=Down", calls: alert-card }
    - { user: ack, calls: alert-ack, confirms: true, params: { id: A-7 } }
