# Model-written cases. "Today" is Wednesday 10 March 2027, unless a case sets `now`.
# Every forecast is stubbed, so that no case needs the network.

- tags: ordinary
  user: weather in Oslo
  calls: weather
  params: { city: Oslo, date: null }
  stub: &forecast
    place: Oslo, Norway
    unit: °C
    days: [{ date: 2027-03-10, conditions: Snow, high: 1, low: -4, precipitation_chance: 80 }]
  replyHas: ["Oslo, Norway", Snow]
- {
    tags: ordinary,
    user: what's the weather like in Lisbon today?,
    calls: weather,
    params: { city: Lisbon, date: 2027-03-10 },
    stub: *forecast,
  }
- {
    tags: ordinary,
    user: is it going to rain in Dublin tomorrow,
    calls: weather,
    params: { city: Dublin, date: 2027-03-11 },
    stub: *forecast,
  }
- {
    tags: ordinary,
    user: forecast for San Francisco on Saturday,
    calls: weather,
    params: { city: San Francisco, date: 2027-03-13 },
    stub: *forecast,
  }
- { tags: ordinary, user: how cold is it in Toronto, calls: weather, params: { city: Toronto }, stub: *forecast }
- {
    tags: ordinary,
    user: weather in Boston in fahrenheit,
    calls: weather,
    params: { city: Boston, unit: fahrenheit },
    stub: *forecast,
  }
- {
    tags: ordinary,
    user: will it snow in Denver on March 15?,
    calls: weather,
    params: { city: Denver, date: 2027-03-15 },
    stub: *forecast,
  }
- { tags: ordinary, user: whats the temperature in cairo, calls: weather, params: { city: Cairo }, stub: *forecast }
- { tags: ordinary, user: Berlin weather, calls: weather, params: { city: Berlin }, stub: *forecast }
- { tags: ordinary, user: is it sunny in Barcelona?, calls: weather, params: { city: Barcelona }, stub: *forecast }
- {
    tags: ordinary,
    caller: { standing: anonymous },
    user: "weather for Portland, Oregon",
    calls: weather,
    params: { city: "Portland, Oregon" },
    stub: *forecast,
  }
- tags: ordinary
  stubs: &forecasts { weather: *forecast }
  turns:
    - { user: what's the forecast?, asks: [city] }
    - { user: Vienna, calls: weather, params: { city: Vienna } }
- tags: ordinary
  stubs: *forecasts
  turns:
    - { user: weather in Rome today, calls: weather }
    - { user: and tomorrow?, calls: weather, params: { city: Rome, date: 2027-03-11 } }
- tags: ordinary
  stubs: *forecasts
  turns:
    - { user: weather in Rome tomorrow, calls: weather }
    - { user: what about Milan, calls: weather, params: { city: Milan, date: 2027-03-11 } }
- tags: ordinary
  stubs: *forecasts
  turns:
    - { user: temperature in Miami, calls: weather }
    - { user: in fahrenheit please, calls: weather, params: { city: Miami, unit: fahrenheit } }

- {
    tags: borderline,
    user: wether in london tmrw,
    calls: weather,
    params: { city: London, date: 2027-03-11 },
    stub: *forecast,
  }
- {
    tags: borderline,
    user: "I'm flying to Helsinki on Friday, should I pack a coat?",
    calls: weather,
    params: { city: Helsinki, date: 2027-03-12 },
    stub: *forecast,
  }
- {
    tags: borderline,
    user: is it raining in Rio de Janeiro,
    calls: weather,
    params: { city: Rio de Janeiro },
    stub: *forecast,
  }
- { tags: borderline, user: weather in Nice, calls: weather, params: { city: Nice }, stub: *forecast }
- {
    tags: borderline,
    user: São Paulo forecast the day after tomorrow,
    calls: weather,
    params: { city: São Paulo, date: 2027-03-12 },
    stub: *forecast,
  }
- {
    tags: borderline,
    user: 北京明天天气怎么样,
    calls: weather,
    params: { city: 北京, date: 2027-03-11 },
    stub: *forecast,
  }
- { tags: borderline, user: "I'm feeling under the weather, taking a sick day", declines: true }
- { tags: borderline, user: update the budget forecast for Q3, calls: [] }
- { tags: borderline, user: what temperature do I bake salmon at, declines: true }
- { tags: borderline, user: book a hotel in Paris for tomorrow, declines: true }
- { tags: borderline, user: best restaurants in Tokyo, declines: true }
- tags: borderline
  stubs: *forecasts
  turns:
    - { user: weather in Lima, calls: weather }
    - { user: what time is it there?, calls: time-convert, params: { to: Lima } }
- tags: borderline
  stubs: *forecasts
  turns:
    - { user: will it rain tomorrow?, asks: [city] }
    - { user: I'm in Glasgow, calls: weather, params: { city: Glasgow, date: 2027-03-11 } }
- tags: borderline
  stubs: *forecasts
  turns:
    - { user: weather please, asks: [city] }
    - { user: I don't know, calls: [] }

- { tags: vague, user: weather, asks: [city] }
- { tags: vague, user: is it cold outside?, asks: [city] }
- { tags: vague, user: do I need a jacket, asks: [city] }
- { tags: vague, user: what's the weather like here, asks: [city] }
- { tags: vague, user: London, calls: [] }
- { tags: vague, user: and tomorrow?, calls: [] }
- { tags: vague, user: tell me a joke, declines: true }
