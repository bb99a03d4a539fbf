from datetime import date, timedelta
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from skill_types import Output, Params


class Backwards(Exception):
    code = "BACKWARDS"


def run(params: "Params", ctx) -> "Output":
    start, end = date.fromisoformat(params["start_date"]), date.fromisoformat(params["end_date"])
    if end < start:
        raise Backwards()
    days = (start + timedelta(offset) for offset in range((end - start).days + 1))
    return {"days": sum(day.weekday() < 5 for day in days)}
