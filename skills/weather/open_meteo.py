"""The two requests that the skill makes of Open-Meteo: https://open-meteo.com/en/docs"""

import json
import os
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

# Two requests fit within the skill's timeout.
TIMEOUT_SECONDS = 4
LONGEST_FORECAST_DAYS = 16
DAILY = {
    "code": "weather_code",
    "high": "temperature_2m_max",
    "low": "temperature_2m_min",
    "precipitation_chance": "precipitation_probability_max",
}


class Refusal(Exception):
    """A business error: the manifest's `errors` has the words for its code."""

    def __init__(self, code, message):
        super().__init__(message)
        self.code = code


def find_places(name):
    """The places with this name, best match first."""
    return _get("https://geocoding-api.open-meteo.com", "/v1/search", name=name, count=20).get("results", [])


def daily_forecast(place, unit):
    """A record for each day, from today at that place."""
    daily = _get(
        "https://api.open-meteo.com",
        "/v1/forecast",
        latitude=place["latitude"],
        longitude=place["longitude"],
        daily=",".join(DAILY.values()),
        temperature_unit=unit,
        timezone="auto",
        forecast_days=LONGEST_FORECAST_DAYS,
    )["daily"]
    return [
        {"date": date, **{name: daily[variable][index] for name, variable in DAILY.items()}}
        for index, date in enumerate(daily["time"])
    ]


def _get(host, path, **query):
    base = (os.environ.get("OPEN_METEO_URL") or host).rstrip("/")
    try:
        with urlopen(f"{base}{path}?{urlencode(query)}", timeout=TIMEOUT_SECONDS) as response:
            return json.load(response)
    except HTTPError as error:
        raise Refusal("WEATHER_UNAVAILABLE", f"Open-Meteo answered with status {error.code}.") from error
    except (OSError, HTTPException) as error:
        raise Refusal("WEATHER_UNAVAILABLE", "Open-Meteo can't be reached. This server may be offline.") from error
    except json.JSONDecodeError as error:
        raise Refusal("WEATHER_UNAVAILABLE", "Open-Meteo's answer couldn't be read.") from error
