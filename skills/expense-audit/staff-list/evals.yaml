# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- {
    tags: ordinary,
    user: "who works in marketing?",
    calls: staff-list,
    params: { department: marketing },
    replyHas: Ivo Sample,
  }
- { tags: ordinary, user: "list the engineering employees", calls: staff-list, params: { department: engineering } }
- { tags: ordinary, user: "销售部有哪些员工", calls: staff-list, params: { department: sales } }
- { tags: borderline, user: "list our customers", calls: customer-list }
