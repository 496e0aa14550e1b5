"""Says whom a model call is for, so that a package above can limit and count it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from django.dispatch import Signal


class Payer(NamedTuple):
    user_id: int
    # Whether each call counts as a turn, besides its tokens.
    takes_turns: bool


payer: ContextVar[Payer | None] = ContextVar("payer", default=None)

# Both are sent with `payer`, and the second with `completion`. Raising in the first refuses.
call_starting, call_completed = Signal(), Signal()


@contextmanager
def charged_to(user_id: int, *, takes_turns: bool = False) -> Iterator[None]:
    """For calls other than those that write a chat's reply, which are counted with their turn."""
    token = payer.set(Payer(user_id, takes_turns))
    try:
        yield
    finally:
        payer.reset(token)
