name: weekly-report
version: 1.0.0
title: Weekly report
description: Writes the weekly business report, which compares a week's performance with the week before.
examples:
  - weekly report
  - write the weekly sales report
  - give me the report for last week
  - how does this week compare with the one before?
  - how is business doing week over week?
  - prepare the weekly summary
  - 生成周报
  - 写一份本周的销售周报
  - 本周业绩环比怎么样？
counterexamples:
  - show last week's orders
  - what is the weather report for this week?
  - report a bug
  - show me the sales
input:
  type: object
  properties:
    start_date:
      type: string
      format: date
      description: The first day that was named.
      x-ask: From which date?
      x-prefer: past
    end_date:
      type: string
      format: date
      description: The last day of the report, which starts on the Monday before. By default, today.
      x-ask: Up to which date?
      x-prefer: past
output:
  type: object
  required: [measures, rose, fell, best, period, compared_with]
reply: |
  **Weekly report, {{ output.period }}**, against {{ output.compared_with }}.

  | Measure | This period | Before | Change |
  |---|--:|--:|--:|
  {% for each in output.measures -%}
  | {{ each.name }} | {{ each.current }} | {{ each.previous }} | {% if each.percent == nil %}n/a{% else %}{% if each.percent > 0 %}+{% endif %}{{ each.percent }}%{% endif %} |
  {% endfor %}
  {% if output.best.revenue > 0 %}- Best seller: {{ output.best.name }}, with ${{ output.best.revenue }}.
  {% endif %}{% if output.rose %}- Biggest rise: {{ output.rose.name }}, by ${{ output.rose.by }}.
  {% endif %}{% if output.fell %}- Biggest fall: {{ output.fell.name }}, by ${{ output.fell.by | abs }}.
  {% endif %}
  *Sample data.*
permissions: [orders:read]
depends: { sales-totals: ^1.0.0, sales-analysis: ^1.0.0 }
execution:
  runtime: playbook
  steps:
    - id: this_week
      skill: sales-totals
      params:
        # The report covers one week, from its Monday: of a longer range, the last.
        end_date: &end ${params.?end_date.orValue(params.?start_date.orValue(null))}
    - id: last_week
      skill: sales-totals
      params: { end_date: *end, preceding: true }
    - id: analysis
      skill: sales-analysis
      params: { current: "${this_week.output}", previous: "${last_week.output}" }
  output:
    measures: ${analysis.output.measures}
    rose: ${analysis.output.rose}
    fell: ${analysis.output.fell}
    best: ${this_week.output.products[0]}
    period: ${this_week.output.start_date} to ${this_week.output.end_date}
    compared_with: ${last_week.output.start_date} to ${last_week.output.end_date}
