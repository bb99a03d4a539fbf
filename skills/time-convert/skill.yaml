name: time-convert
version: 1.0.0
title: Time zones
description: Tells the time in another city or time zone, now or for a given time somewhere else.
examples:
  - what time is it in Tokyo?
  - convert 3pm from London to New York
  - what is 9:30 in Sydney time?
  - current time in Berlin
  - convert 14:00 from UTC to Asia/Kolkata
  - what's the time difference to Singapore?
  - convert a time to another time zone
  - 东京现在几点？
  - 伦敦现在是什么时间？
  - 和纽约的时差是多少？
  - 把下午三点从北京时间换算到伦敦时间
counterexamples:
  - set a timer for ten minutes
  - convert 10 dollars to euros
input:
  type: object
  required: [to]
  properties:
    to:
      type: string
      description: The city or time zone to give the time in.
      examples: [Tokyo, Europe/Berlin, 东京, 纽约]
      x-ask: For which city or time zone?
    from:
      type: string
      description: The city or time zone to convert from. By default the caller's own.
      examples: [London, UTC, 北京, 伦敦]
      x-ask: From which city or time zone?
    time:
      type: string
      pattern: '^([01]\d|2[0-3]):[0-5]\d$'
      description: The time of day to convert, as HH:MM. By default now.
      x-ask: Which time?
    date:
      type: string
      format: date
      description: The day, which matters for daylight saving. By default today.
      x-ask: On which day?
output:
  type: object
  required: [from, to]
  properties:
    from: &reading
      type: object
      required: [zone, date, time, utc_offset]
    to: *reading
errors:
  UNKNOWN_PLACE: "{{ error.message }}"
  NO_SUCH_TIME: "{{ error.message }} Please pick another time."
reply: >-
  {{ output.from.time }} on {{ output.from.date | date: "%A %-d %B" }}
  in {{ params.from | default: output.from.zone }} (UTC{{ output.from.utc_offset }})
  is **{{ output.to.time }}** on {{ output.to.date | date: "%A %-d %B" }}
  in {{ params.to }} (UTC{{ output.to.utc_offset }}).
audience: everyone
effect: read
execution: { runtime: node, entry: run.ts }
