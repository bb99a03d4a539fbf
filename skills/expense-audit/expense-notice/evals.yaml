# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- { tags: ordinary, user: "send the claimant an overspend notice", asks: [claim] }
- { tags: ordinary, user: "ask the claimant to explain EX-10000", calls: expense-notice, error: NO_SUCH_CLAIM }
- { tags: ordinary, user: "提醒报销人解释超额", asks: [claim] }
- { tags: borderline, user: "remind me to water the plants", declines: true }
