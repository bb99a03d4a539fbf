# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- { tags: ordinary, user: can you open a ticket for me, asks: [subject, details] }
- { tags: ordinary, user: 'raise an urgent ticket "VPN keeps dropping"', asks: [details] }
- tags: ordinary
  turns:
    - { user: open an IT ticket, asks: [subject, details] }
    - { user: Printer jams, asks: [details] }
    - user: "Floor 2, every third page.\nI opened the tray and found nothing."
      calls: ticket-open
      confirms: true
      params: { subject: Printer jams, details: "Floor 2, every third page.\nI opened the tray and found nothing." }
- { tags: borderline, user: close ticket IT-1001, calls: [] }
- { tags: borderline, user: buy two tickets for the concert, calls: [] }
