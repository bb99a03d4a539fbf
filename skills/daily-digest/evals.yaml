# Model-written cases.

- { tags: ordinary, user: can I have the digest, calls: daily-digest, replyHas: [Digest for, Monitor] }
- { tags: ordinary, user: morning briefing please, calls: daily-digest }
- { tags: ordinary, user: 今天的简报, calls: daily-digest }
- { tags: ordinary, user: send me the digest every weekday at 9, replyHas: "every weekday at 09:00" }
- { tags: borderline, user: send me the digest every other Friday, calls: [], replyHas: every other Friday }
- { tags: borderline, user: is cheese hard to digest, declines: true }
- { tags: vague, user: digest, calls: daily-digest }
