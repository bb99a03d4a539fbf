# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.

- {
    tags: ordinary,
    user: what time is it in Sydney,
    calls: time-convert,
    params: { to: Sydney, from: null, time: null },
  }
- { tags: ordinary, user: time in New York?, calls: time-convert, params: { to: New York } }
- { tags: ordinary, user: what's the local time in Dubai right now, calls: time-convert, params: { to: Dubai } }
- {
    tags: ordinary,
    user: convert 10am from Paris to Chicago,
    calls: time-convert,
    params: { time: "10:00", from: Paris, to: Chicago },
  }
- {
    tags: ordinary,
    user: convert 09:00 from UTC to Asia/Tokyo,
    calls: time-convert,
    params: { time: "09:00", from: UTC, to: Asia/Tokyo },
    replyHas: "18:00",
  }
- { tags: ordinary, user: what's 4pm in Singapore time, calls: time-convert, params: { time: "16:00", to: Singapore } }
- { tags: ordinary, user: time difference to Mumbai, calls: time-convert, params: { to: Mumbai } }
- { tags: ordinary, user: current time in UTC please, calls: time-convert, params: { to: UTC } }
- { tags: ordinary, user: do you know what time it is in los angeles, calls: time-convert, params: { to: Los Angeles } }
- {
    tags: ordinary,
    user: convert 2:30pm tomorrow from Berlin to Toronto,
    calls: time-convert,
    params: { time: "14:30", date: 2027-03-11, from: Berlin, to: Toronto },
  }
- {
    tags: ordinary,
    caller: { standing: anonymous },
    user: what's the time in Oslo?,
    calls: time-convert,
    params: { to: Oslo },
  }
- tags: ordinary
  turns:
    - { user: what time is it in Seoul?, calls: time-convert }
    - { user: and in Madrid?, calls: time-convert, params: { to: Madrid } }
- tags: ordinary
  turns:
    - { user: I need to convert a time zone, asks: [to] }
    - { user: Hong Kong, calls: time-convert, params: { to: Hong Kong } }

- {
    tags: borderline,
    user: 3pm London in Tokyo,
    calls: time-convert,
    params: { time: "15:00", from: London, to: Tokyo },
  }
- {
    tags: borderline,
    user: "if it's 9am in Chicago, what time is it in Berlin?",
    calls: time-convert,
    params: { time: "09:00", from: Chicago, to: Berlin },
  }
- { tags: borderline, user: 5pm PST to EST, calls: time-convert, params: { time: "17:00", from: PST, to: EST } }
- {
    tags: borderline,
    user: what's noon Berlin time in New York?,
    calls: time-convert,
    params: { time: "12:00", from: Berlin, to: New York },
  }
- { tags: borderline, user: is it too late to call Sydney?, calls: time-convert, params: { to: Sydney } }
- { tags: borderline, user: wat time is it in tokyo rn, calls: time-convert, params: { to: Tokyo } }
- { tags: borderline, user: Tokyo time, calls: time-convert, params: { to: Tokyo } }
- { tags: borderline, user: what time is it in Narnia, asks: [to] }
- { tags: borderline, user: convert 5 miles to km, declines: true }
- { tags: borderline, user: remind me at 3pm to call the bank, declines: true }
- { tags: borderline, user: what time does the canteen close?, declines: true }
- { tags: borderline, user: how much time off do I have left, calls: [] }
- { tags: borderline, user: how long is the flight from London to Tokyo, declines: true }
- tags: borderline
  turns:
    - { user: convert 3pm from London to Tokyo, calls: time-convert }
    - { user: make that 5pm, calls: time-convert, params: { time: "17:00", from: London, to: Tokyo } }

- { tags: vague, user: time zones, asks: [to] }
- { tags: vague, user: what time is it over there?, asks: [to] }
- { tags: vague, user: what's the time difference, asks: [to] }
- { tags: vague, user: convert this, calls: [] }
- { tags: vague, user: when?, calls: [] }
- { tags: vague, user: 3pm, calls: [] }
