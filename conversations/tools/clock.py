from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.utils import timezone

from conversations.tools.base import Json, Tool, ToolError, takes, text


async def tell_time(arguments: Json) -> Json:
    name = arguments.get("timezone") or str(timezone.get_current_timezone())
    try:
        now = datetime.now(UTC).astimezone(ZoneInfo(name))
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ToolError(f"{name} is not a time zone. Use a name such as Asia/Taipei.") from None
    moment = now + timedelta(days=arguments.get("days_from_now", 0))
    return {"time": moment.isoformat(timespec="minutes"), "weekday": f"{moment:%A}", "zone": name}


DATE_TIME = Tool(
    "date_time",
    "The date and time now, or some days from now.",
    takes(
        timezone=text("IANA name, such as Asia/Taipei. Default: the user's"),
        days_from_now={"type": "integer", "minimum": -100_000, "maximum": 100_000},
    ),
    tell_time,
)
