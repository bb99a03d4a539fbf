from open_meteo import Refusal, daily_forecast, find_places

DAYS_BY_DEFAULT = 5

# The WMO codes that Open-Meteo reports.
CONDITIONS = {
    "Clear": [0],
    "Mostly clear": [1],
    "Partly cloudy": [2],
    "Overcast": [3],
    "Fog": [45, 48],
    "Drizzle": [51, 53, 55],
    "Freezing rain": [56, 57, 66, 67],
    "Rain": [61, 63],
    "Heavy rain": [65],
    "Snow": [71, 73, 75, 77],
    "Showers": [80, 81, 82],
    "Snow showers": [85, 86],
    "Thunderstorm": [95, 96, 99],
}


def run(params, ctx):
    place = locate(params["city"])
    unit = params.get("unit", "celsius")
    days = choose_days(daily_forecast(place, unit), params.get("date"))
    return {
        "place": ", ".join(place[part] for part in ("name", "country") if part in place),
        "unit": "°F" if unit == "fahrenheit" else "°C",
        "days": [{**day, "conditions": conditions(day["code"])} for day in days],
    }


def locate(city):
    """The search takes a bare name, so the region in "Paris, Texas" chooses among its results."""
    name, _, region = (part.strip() for part in city.partition(","))
    for place in find_places(name):
        regions = [place.get(part, "").casefold() for part in ("country", "country_code", "admin1")]
        if not region or region.casefold() in regions:
            return place
    raise Refusal("UNKNOWN_PLACE", f'I couldn\'t find a place called "{city}".')


def choose_days(days, date):
    if not date:
        return days[:DAYS_BY_DEFAULT]
    chosen = [day for day in days if day["date"] == date]
    if not chosen:
        raise Refusal("NO_FORECAST", f"The forecast runs from {days[0]['date']} to {days[-1]['date']}.")
    return chosen


def conditions(code):
    return next((words for words, codes in CONDITIONS.items() if code in codes), "Unknown")
