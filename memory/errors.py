from django.utils.translation import gettext_lazy as _

from core.errors import InvalidInputError, NotFoundError


class MemoryNotFoundError(NotFoundError):
    error_type = "MEMORY_NOT_FOUND"
    message = _("There is no such memory.")


class MemoryTooLongError(InvalidInputError):
    message = _("A memory can be at most %(limit)s characters long, so this one was not saved.")


class EmptyMemoryError(InvalidInputError):
    message = _("A memory needs at least one word.")
