from functools import cache
from zoneinfo import available_timezones

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _


@cache
def zone_names() -> set[str]:
    return available_timezones() - {"Factory", "localtime"}


def validate_zone(name: str) -> None:
    if name not in zone_names():
        raise ValidationError(_("This is not a time zone. Use a name such as Asia/Taipei."))
