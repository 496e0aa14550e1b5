"""A user's language and time zone take effect wherever that user has just been loaded."""

from django.utils import timezone, translation

from core.models import User
from core.zones import zone_names

# theme.js sets it.
ZONE_COOKIE = "rolecall_zone"


def activate_for(user: User) -> None:
    timezone.activate(user.time_zone_in_use)
    if user.language:
        translation.activate(user.language)


def note_browser_zone(user: User, name: str) -> None:
    """Kept on the account, so that programs with the user's token get it too."""
    if name and name != user.browser_time_zone and name in zone_names():
        user.browser_time_zone = name
        User.objects.filter(pk=user.pk).update(browser_time_zone=name)
