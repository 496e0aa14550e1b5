"""Durations are kept as the text that a user is shown."""

import re

from babel.units import format_unit
from django.utils.translation import get_language, to_locale
from django.utils.translation import gettext as _

from inference.text import language_of

NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
SECONDS_IN = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}


def readable(duration: str, *, beside: str) -> str:
    """A bare number is seconds, and is spelled out in the language of the text beside it."""
    if not NUMBER.fullmatch(duration):
        return duration
    left = round(float(duration))
    if left < 0:
        raise ValueError(_("A duration cannot be negative."))
    locale = to_locale(language_of(beside, fallback=get_language() or "en"))
    parts = []
    for unit, seconds in SECONDS_IN.items():
        count, left = divmod(left, seconds)
        if count:
            parts.append(format_unit(count, f"duration-{unit}", locale=locale))
    return " ".join(parts)
