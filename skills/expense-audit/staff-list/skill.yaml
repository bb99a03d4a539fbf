name: staff-list
version: 1.0.0
title: Staff list
description: Lists a department's employees, with the spending limit of each.
examples:
  - who works in engineering?
  - list the marketing staff
  - show the employees of the sales department
  - who is on the engineering team?
  - what are the staff's spending limits?
  - 研发部有哪些员工？
  - 列出市场部的人员
counterexamples:
  - who are our customers?
  - hire a new employee
  - show me the list
input:
  type: object
  properties:
    department:
      type: string
      enum: [sales, engineering, marketing]
      description: The department.
      x-ask: Which department?
      x-synonyms:
        sales: [销售]
        engineering: [engineers, 研发, 工程]
        marketing: [市场]
output:
  type: object
  required: [staff]
  properties:
    staff:
      type: array
      items:
        type: object
        required: [id, name, department, limit]
        properties:
          id: { type: string }
          name: { type: string }
          department: { type: string }
          limit: { type: number, description: The most that one claim may come to. }
reply: |
  | Id | Employee | Department | Limit per claim |
  |---|---|---|--:|
  {% for each in output.staff -%}
  | {{ each.id }} | {{ each.name }} | {{ each.department }} | ${{ each.limit }} |
  {% endfor %}
  *Sample data.*
permissions: [expenses:read]
effect: read
execution: { runtime: node, entry: run.ts }
