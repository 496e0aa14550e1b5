"""Exchange rates and stock quotes.

https://www.exchangerate-api.com/docs/free and https://www.alphavantage.co/documentation/
"""

from functools import partial

from conversations.models import ToolSource
from conversations.tools.base import Json, Tool, ToolError, takes, text
from conversations.tools.web import Service
from core.encryption import decrypt

RATES_URL = "https://open.er-api.com"
RATES = Service("ExchangeRate-API", 3600, lambda data: data.get("error-type"))
QUOTES_URL = "https://www.alphavantage.co"
CURRENCY = text("ISO 4217 code, such as USD") | {"pattern": "^[A-Za-z]{3}$"}


def quotes_complaint(data: Json) -> str | None:
    """These come with HTTP 200, and the service's own wording quotes the key."""
    if "Information" in data or "Note" in data:
        return "the key's quota is used up, or does not cover this request."
    return "the key or the symbol is not valid." if "Error Message" in data else None


QUOTES = Service("Alpha Vantage", 900, quotes_complaint)


def exchange_rate_tool(source: ToolSource) -> Tool:
    return Tool(
        "exchange_rate",
        "Converts between currencies at today's rate.",
        takes("base", "target", base=CURRENCY, target=CURRENCY, amount={"type": "number"}),
        partial(convert, source.base_url.rstrip("/") or RATES_URL),
        credit={"name": "Rates By Exchange Rate API", "url": "https://www.exchangerate-api.com"},
    )


async def convert(base_url: str, arguments: Json) -> Json:
    base, target = (arguments[side].strip().upper() for side in ("base", "target"))
    data = await RATES.get(f"{base_url}/v6/latest/{base}")
    if target not in data["rates"]:
        raise ToolError(f"There is no rate for {target}.")
    rate, amount = data["rates"][target], arguments.get("amount", 1)
    converted = {base: amount, target: round(amount * rate, 6)}
    return converted | {"rate": rate, "as_of": data.get("time_last_update_utc")}


def stock_quote_tool(source: ToolSource) -> Tool | None:
    """Absent until an admin has entered a key."""
    if not source.encrypted_key:
        return None
    return Tool(
        "stock_quote",
        "A stock's latest price, which may be the last day's close.",
        takes("symbol", symbol=text("Ticker, such as MSFT or TSCO.LON") | {"maxLength": 20}),
        partial(quote, source),
        credit={"name": "Alpha Vantage", "url": QUOTES_URL},
    )


async def quote(source: ToolSource, arguments: Json) -> Json:
    symbol = arguments["symbol"].strip().upper()
    data = await QUOTES.get(
        f"{source.base_url.rstrip('/') or QUOTES_URL}/query",
        function="GLOBAL_QUOTE",
        symbol=symbol,
        apikey=decrypt(source.encrypted_key),
    )
    if not data.get("Global Quote"):
        raise ToolError(f"There is no quote for {symbol}.")
    # Its fields are numbered, as in "05. price".
    return {name.partition(" ")[2]: value for name, value in data["Global Quote"].items()}
