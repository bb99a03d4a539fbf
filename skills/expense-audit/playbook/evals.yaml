# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- {
    tags: ordinary,
    user: "audit the sales expenses",
    calls: expense-audit,
    params: { department: sales },
    confirms: true,
  }
- { tags: ordinary, user: "expense audit for marketing", calls: expense-audit, params: { department: marketing } }
- {
    tags: ordinary,
    user: "check whether anyone in engineering overspent",
    calls: expense-audit,
    params: { department: engineering },
  }
- { tags: ordinary, user: "审计市场部的报销", calls: expense-audit, params: { department: marketing } }
- { tags: borderline, user: "when is the tax audit?", declines: true }
- tags: ordinary
  turns:
    - { user: audit expenses, asks: [department] }
    - { user: engineering, calls: expense-audit, params: { department: engineering } }
