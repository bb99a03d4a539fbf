name: expense-audit
version: 1.0.1
title: Expense audit
description: Audits a department's expenses of the last 30 days, and notifies each person who went over their limit.
examples:
  - audit the expenses of the sales department
  - run an expense audit
  - audit engineering's expense claims
  - check marketing's expenses against the limits
  - find who overspent in sales and notify them
  - do the expense compliance check
  - 审计销售部的报销
  - 做一次费用审计
  - 检查研发部谁的报销超标并通知他们
counterexamples:
  - show the expense claims
  - show the audit log
  - what date is the annual audit?
input:
  type: object
  required: [department]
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
  required: [over, staff, claims, total, days, sent, drafted]
reply: |
  **Expense audit of {{ params.department }}:** {{ output.staff }} people filed {{ output.claims }} claims in the last {{ output.days }} days, for ${{ output.total }}.
  {% if output.over.size == 0 %}
  None is over its limit.
  {% else %}
  | Over the limit | Claim | For | Amount | Limit |
  |---|---|---|--:|--:|
  {% for each in output.over -%}
  | {{ each.name }} | {{ each.id }} | {{ each.category }} | ${{ each.amount }} | ${{ each.limit }} |
  {% endfor %}
  {% if output.drafted > 0 %}Nobody was notified.{% else %}Notified {{ output.sent | size }} of {{ output.over | size }}{% if output.sent.size > 0 %}: {{ output.sent }}{% endif %}.{% endif %}
  {% endif %}
  *Sample data.*
permissions: [expenses:read, expenses:audit]
depends: { staff-list: ^1.0.0, expense-claims: ^1.0.0, expense-notice: ^1.1.0 }
execution:
  runtime: playbook
  steps:
    - { id: staff, skill: staff-list, params: { department: "${params.department}" } }
    - { id: claims, skill: expense-claims, params: { department: "${params.department}" } }
    - id: notify
      skill: expense-notice
      # Each claim that is over the limit of the person who filed it.
      foreach: &over |
        ${claims.output.claims
          .filter(c, staff.output.staff.exists(s, s.id == c.employee_id && c.amount > s.limit))
          .map(c, {
            "id": c.id, "name": c.name, "category": c.category, "amount": c.amount,
            "limit": staff.output.staff.filter(s, s.id == c.employee_id)[0].limit
          })}
      params: { claim: "${item.id}" }
      onError: continue
  output:
    over: *over
    staff: ${size(staff.output.staff)}
    claims: ${size(claims.output.claims)}
    total: ${claims.output.total}
    days: ${claims.output.days}
    sent: ${notify.output.map(each, each.name)}
    drafted: ${size(notify.failed.filter(each, each.code == "NO_ADDRESS"))}
