import secrets

from django.db import models
from django.utils.deconstruct import deconstructible


@deconstructible
class RandomId:
    """Makes ids such as `role_5f1c…`, with 96 random bits so that they never collide."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix

    def __call__(self) -> str:
        return f"{self.prefix}_{secrets.token_hex(12)}"


def id_field(prefix: str) -> "models.CharField[str, str]":
    return models.CharField(
        primary_key=True, max_length=32, default=RandomId(prefix), editable=False
    )
