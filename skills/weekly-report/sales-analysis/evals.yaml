# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- { tags: ordinary, user: "do a variance analysis", asks: [current, previous] }
- { tags: ordinary, user: "做一个差异分析", asks: [current, previous] }
- { tags: borderline, user: "analyse my dream", declines: true }
