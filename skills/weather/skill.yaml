name: weather
version: 1.0.0
title: Weather forecast
description: Gives the weather forecast for a city, for the next few days or for one day.
examples:
  - what's the weather in Paris?
  - will it rain in London tomorrow?
  - forecast for Tokyo on Friday
  - how hot will it be in Madrid?
  - do I need an umbrella in Seattle today?
  - temperature in Chicago in fahrenheit
  - is it going to snow?
  - how's the weather?
  - is it raining?
  - will I need a warm coat?
  - 北京天气怎么样？
  - 明天会下雨吗，要带伞吗？
  - 查一下天气预报
  - 上海今天气温多少度？
  - 外面冷不冷，会下雪吗？
input:
  type: object
  required: [city]
  properties:
    city:
      type: string
      description: The city, with its country or region after a comma if needed.
      examples: [Paris, "Portland, Maine", 北京, 上海]
      x-ask: For which city?
    date:
      type: string
      format: date
      description: One day within the next 16. By default the next five days.
      x-ask: For which day?
    unit:
      type: string
      enum: [celsius, fahrenheit]
      default: celsius
      description: The temperature scale.
      x-ask: Celsius or Fahrenheit?
      x-synonyms: { celsius: [centigrade, 摄氏, 摄氏度], fahrenheit: [华氏, 华氏度] }
output:
  type: object
  required: [place, unit, days]
  properties:
    place: { type: string }
    unit: { type: string }
    days:
      type: array
      items:
        type: object
        required: [date, conditions, high, low, precipitation_chance]
errors:
  UNKNOWN_PLACE: "{{ error.message }} Try a larger city near it."
  NO_FORECAST: "I have no forecast for {{ params.date }}. {{ error.message }}"
  WEATHER_UNAVAILABLE: "I couldn't get the forecast. {{ error.message }}"
reply: |
  Forecast for **{{ output.place }}**:

  | Day | Conditions | Low ({{ output.unit }}) | High ({{ output.unit }}) | Rain or snow (%) |
  |---|---|--:|--:|--:|
  {% for day in output.days -%}
  | {{ day.date | date: "%a %-d %b" }} | {{ day.conditions }} | {{ day.low }} | {{ day.high }} | {{ day.precipitation_chance }} |
  {% endfor %}
  *Weather data by [Open-Meteo.com](https://open-meteo.com/).*
audience: everyone
effect: read
execution:
  runtime: python
  entry: run.py
  env: [OPEN_METEO_URL]
