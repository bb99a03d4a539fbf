# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- { tags: ordinary, user: customer list, calls: customer-list, replyHas: [6 customers, Bluefjord Logistics] }
- { tags: ordinary, user: show me all our clients, calls: customer-list }
- { tags: ordinary, user: can I get a list of customers?, calls: customer-list }
- { tags: ordinary, user: how many customers do we have, calls: customer-list }
- { tags: ordinary, user: who do we sell to?, calls: customer-list }
- { tags: ordinary, user: customer ids please, calls: customer-list }
- { tags: ordinary, user: where are our customers based?, calls: customer-list }
- { tags: ordinary, user: pull up the customer directory, calls: customer-list }
- { tags: ordinary, caller: { roles: [support] }, user: names of our clients, calls: customer-list }
- { tags: ordinary, user: "!customer-list", calls: customer-list }

- { tags: borderline, user: list custmers, calls: customer-list }
- { tags: borderline, user: what's the id for Copperleaf Studios?, calls: customer-list, replyHas: C-103 }
- { tags: borderline, user: do we have any clients in Norway?, calls: customer-list }
- { tags: borderline, user: is Eastquay Foods a customer of ours, calls: customer-list }
- { tags: borderline, user: which accounts do we have, calls: customer-list }
- { tags: borderline, user: add a new customer called Acme, declines: true }
- { tags: borderline, user: delete all customers, declines: true }
- { tags: borderline, user: write an apology email to an angry customer, declines: true }
- { tags: borderline, user: list all employees, declines: true }
- {
    tags: borderline,
    name: a visitor gets no customers,
    caller: { standing: anonymous },
    user: list all customers,
    declines: true,
  }
- tags: borderline
  turns:
    - { user: show the customers, calls: customer-list }
    - {
        user: orders for Dunmarrow Clinics last month,
        calls: order-query,
        params: { customer: C-104, start_date: 2027-02-01 },
      }
- tags: borderline
  turns:
    - { user: show the customers, calls: customer-list }
    - { user: "great, thanks!", calls: [] }

- { tags: vague, user: customers, calls: customer-list }
- { tags: vague, user: clients?, calls: customer-list }
- { tags: vague, user: show me the list, calls: [] }
- { tags: vague, user: who?, calls: [] }
- { tags: vague, user: hello, calls: [] }
- { tags: vague, user: what can you do?, calls: [], replyHas: Customer list }
- { tags: vague, user: asdfgh, declines: true }
