# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- { tags: ordinary, user: I'd like to file an expense, asks: [amount, category, receipt] }
- tags: ordinary
  user: please expense $18.50 for lunch
  files: lunch.jpg
  calls: expense-submit
  confirms: true
  params: { amount: 18.5, category: meals, receipt: lunch.jpg }
- tags: ordinary
  turns:
    - { user: submit a $40 taxi expense, asks: [receipt], replyHas: Please attach the receipt }
    - { user: here's the receipt, files: taxi.pdf, calls: expense-submit, params: { amount: 40, receipt: taxi.pdf } }
    - { user: "yes", calls: expense-submit, confirms: false, stub: { id: EX-90001 }, replyHas: with taxi.pdf }
- tags: borderline
  turns:
    - { user: file an expense of $90 for a hotel, files: notes.txt, asks: [receipt], replyHas: left out notes.txt }
    - { user: "sorry, this one", files: hotel.pdf, calls: expense-submit, params: { receipt: hotel.pdf } }
- { tags: borderline, user: withdraw my expense claim, calls: [] }
- { tags: borderline, user: file for divorce, calls: [] }
