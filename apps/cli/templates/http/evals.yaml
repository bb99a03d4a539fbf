# yaml-language-server: $schema=../../.skillway/schemas/evals.json
- turns:
    - {
        user: is ticket 88 still open?,
        calls: my-skill,
        params: { ticket: 88 },
        stub: { status: open },
        replyHas: is open,
      }
- turns:
    - { user: look up a support ticket, asks: [ticket] }
