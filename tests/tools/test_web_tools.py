"""The web tools, against a local server that answers as their services document."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from conversations.models import ToolSource
from core.encryption import encrypt
from harness.scripted_model import calls, says

PLACES = [
    {"name": "Paris", "country": "France", "latitude": 48.9, "longitude": 2.3},
    {"name": "Paris", "admin1": "Texas", "latitude": 33.7, "longitude": -95.6},
]
FORECAST = {
    "current": {"time": "2027-01-04T12:00", "temperature_2m": 3.5, "weather_code": 63},
    "daily": {"time": ["2027-01-04"], "temperature_2m_max": [5], "weather_code": [None]},
}


@pytest.fixture
def service(model, settings):
    answers, requests = {}, []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            url = urlsplit(self.path)
            requests.append(dict(parse_qsl(url.query)))
            status, body = answers[url.path]
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        ToolSource.objects.update(base_url=url, encrypted_key=encrypt("SECRETKEY"))
        settings.WEB_TOOLS = True
        server.answers, server.requests = answers, requests
        yield server
        server.shutdown()


@pytest.fixture
def use(chat, model, service):
    def use(name, **arguments):
        model.will(says(calls(name, **arguments)))
        assert "SECRETKEY" not in str(chat.say("Hi"))
        return model.calls[-1].messages[-1]["content"]

    return use


def test_weather_picks_the_place_by_its_region_and_is_cached(use, service):
    service.answers |= {"/v1/search": (200, {"results": PLACES}), "/v1/forecast": (200, FORECAST)}

    result = json.loads(use("weather", city="Paris, Texas"))
    use("weather", city="Paris", region="texas", days=None)

    assert (result["place"], result["now"]["condition"]) == ("Paris, Texas", "rain")
    assert result["days"] == [{"time": "2027-01-04", "temperature_2m_max": 5}]
    assert "Paris, France; Paris, Texas" in use("weather", city="Paris", region="Canada")
    search, forecast = service.requests
    assert (search["name"], forecast["latitude"], forecast["timezone"]) == ("Paris", "33.7", "auto")


def test_an_exchange_rate(use, service):
    service.answers["/v6/latest/USD"] = (200, {"result": "success", "rates": {"TWD": 32.5}})

    assert json.loads(use("exchange_rate", base="usd", target="TWD", amount=10))["TWD"] == 325
    assert "no rate for XXX" in use("exchange_rate", base="USD", target="XXX")
    assert "Invalid arguments" in use("exchange_rate", base="../", target="TWD")


def test_a_stock_quote(use, service):
    service.answers["/query"] = (200, {"Global Quote": {"01. symbol": "IBM", "05. price": "9.5"}})

    assert json.loads(use("stock_quote", symbol="ibm")) == {"symbol": "IBM", "price": "9.5"}
    assert service.requests == [
        {"function": "GLOBAL_QUOTE", "symbol": "IBM", "apikey": "SECRETKEY"}
    ]


WEATHER = ("weather", {"city": "X"}, "/v1/search")
RATE = ("exchange_rate", {"base": "ABC", "target": "USD"}, "/v6/latest/ABC")
QUOTE = ("stock_quote", {"symbol": "X"}, "/query")


@pytest.mark.parametrize(
    ("tool", "status", "body", "cause"),
    [
        (WEATHER, 200, {"generationtime_ms": 0.1}, "No place called X"),
        (WEATHER, 400, {"error": True, "reason": "Bad count"}, "Open-Meteo: Bad count"),
        (WEATHER, 429, {"error": True, "reason": "Limit"}, "too many requests"),
        (WEATHER, 502, "Bad gateway", "HTTP 502"),
        (RATE, 200, {"result": "error", "error-type": "unsupported-code"}, "unsupported-code"),
        (QUOTE, 200, {"Global Quote": {}}, "no quote for X"),
        (QUOTE, 200, {"Information": "Your key SECRETKEY allows 25 a day"}, "quota"),
        (QUOTE, 200, {"Error Message": "Invalid API call"}, "not valid"),
    ],
)
def test_each_services_failures_are_explained(use, service, tool, status, body, cause):
    name, arguments, path = tool
    service.answers[path] = (status, body)

    assert cause in use(name, **arguments)


def test_off_means_that_no_service_is_called(use, service, settings, chat):
    settings.WEB_TOOLS = False

    assert "no tool called" in use("weather", city="Paris")
    assert "no tool for it turned on: Weather" in chat.say("Weather in Paris?")["content"]
    assert service.requests == []
