"""The weather anywhere, from Open-Meteo: https://open-meteo.com/en/docs"""

from functools import partial

from conversations.models import ToolSource
from conversations.tools.base import Json, Tool, ToolError, takes, text
from conversations.tools.web import Service
from inference.text import HAN_CHARACTER, fold

FORECAST_URL = "https://api.open-meteo.com"
GEOCODING_URL = "https://geocoding-api.open-meteo.com"
SERVICE = Service("Open-Meteo", 600, lambda data: data.get("reason") if data.get("error") else None)
CURRENT = "temperature_2m,apparent_temperature,relative_humidity_2m,wind_speed_10m,weather_code"
DAILY = "temperature_2m_min,temperature_2m_max,precipitation_probability_max,weather_code"
MAX_SUGGESTIONS = 8
# Each covers the WMO codes from its own up to the next.
CONDITIONS = {
    **{0: "clear", 1: "mainly clear", 2: "partly cloudy", 3: "overcast", 45: "fog", 51: "drizzle"},
    **{56: "freezing drizzle", 61: "rain", 65: "heavy rain", 66: "freezing rain", 71: "snow"},
    **{80: "rain showers", 85: "snow showers", 95: "thunderstorm", 96: "thunderstorm with hail"},
}


def weather_tool(source: ToolSource) -> Tool:
    return Tool(
        "weather",
        "The weather in a city now, and its forecast.",
        takes(
            "city",
            city=text("Its English name"),
            region=text("State, country or country code, where cities share a name"),
            days={"type": "integer", "minimum": 1, "maximum": 16},
        ),
        partial(look_up, source.base_url.rstrip("/")),
        credit={"name": "Weather data by Open-Meteo.com", "url": "https://open-meteo.com/"},
    )


async def look_up(base_url: str, arguments: Json) -> Json:
    city, _, region = arguments["city"].replace("，", ",").partition(",")
    place = await locate(base_url, city.strip(), arguments.get("region") or region.split(",")[0])
    data = await SERVICE.get(
        f"{base_url or FORECAST_URL}/v1/forecast",
        latitude=place["latitude"],
        longitude=place["longitude"],
        current=CURRENT,
        daily=DAILY,
        timezone="auto",
        forecast_days=int(arguments.get("days", 3)),
    )
    daily = data["daily"]
    days = [dict(zip(daily, values, strict=True)) for values in zip(*daily.values(), strict=True)]
    return {
        "place": full_name(place),
        "units": "°C, km/h, %",
        "now": in_words(data["current"]),
        "days": [in_words(day) for day in days],
    }


async def locate(base_url: str, city: str, region: str) -> Json:
    """The service matches a bare name only, so the region picks among its results."""
    language = "zh" if HAN_CHARACTER.search(city) else "en"
    url = f"{base_url or GEOCODING_URL}/v1/search"
    places = (await SERVICE.get(url, name=city, count=20, language=language)).get("results")
    if not places:
        raise ToolError(f"No place called {city} was found. Try its English name.")
    wanted = fold(region.strip())
    for place in places:
        regions = [fold(place.get(part, "-")) for part in ("country", "country_code", "admin1")]
        if not wanted or wanted in regions:
            return place
    found = "; ".join(map(full_name, places[:MAX_SUGGESTIONS]))
    raise ToolError(f"No {city} was found in {region.strip()}. Name the region as in: {found}")


def full_name(place: Json) -> str:
    return ", ".join(filter(None, map(place.get, ("name", "admin1", "country"))))


def in_words(readings: Json) -> Json:
    code = readings.get("weather_code")
    known = [condition for start, condition in CONDITIONS.items() if start <= (code or 0)]
    kept = {name: v for name, v in readings.items() if name not in ("weather_code", "interval")}
    return kept if code is None else kept | {"condition": known[-1]}
