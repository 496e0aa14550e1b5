from dataclasses import dataclass

from roles.models import Role


@dataclass(frozen=True)
class Switch:
    role: Role
    # "Switch to the coach and plan my week" wants an answer, not a welcome.
    asks_more: bool = False


@dataclass(frozen=True)
class Release:
    """Back to choosing a role for each message."""


@dataclass(frozen=True)
class InactiveRole:
    role: Role


@dataclass(frozen=True)
class UnknownRole:
    name: str


@dataclass(frozen=True)
class WhichRole:
    pass


@dataclass(frozen=True)
class ListRoles:
    pass


Intent = Switch | Release | InactiveRole | UnknownRole | WhichRole | ListRoles
