"""Reads environment variables by their type, and names the one that is wrong."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from core.errors import SetupError


@dataclass(frozen=True)
class Variables:
    environ: Mapping[str, str]

    def text(self, name: str) -> str:
        return self.environ.get(name, "").strip()

    def folder(self, name: str) -> Path | None:
        try:
            return Path(value).expanduser().resolve() if (value := self.text(name)) else None
        except RuntimeError as error:
            raise SetupError(f"{name} is not a usable path: {error}") from error

    def choice(self, name: str, default: str, *others: str) -> str:
        value = self.text(name).lower() or default
        if value not in (default, *others):
            raise SetupError(f"{name} must be {' or '.join((default, *others))}, not {value!r}.")
        return value

    def number(self, name: str, *, default: int, minimum: int) -> int:
        value = self.text(name) or str(default)
        if not value.isdecimal() or int(value) < minimum:
            raise SetupError(f"{name} must be a whole number from {minimum} up, not {value!r}.")
        return int(value)

    def url(self, name: str, *schemes: str) -> str:
        """The value is left out of the error, since it may hold a password."""
        value = self.text(name).rstrip("/")
        if value and not is_url(value, schemes):
            starts = " or ".join(f"{scheme}://" for scheme in schemes)
            raise SetupError(f"{name} must be a valid URL that starts with {starts}.")
        return value


def is_url(value: str, schemes: tuple[str, ...]) -> bool:
    try:
        parts = urlsplit(value)
        return parts.scheme in schemes and parts.port != 0 and "://" in value
    except ValueError:
        return False
