from django.utils.translation import gettext_lazy as _

from core.errors import InvalidInputError, NotFoundError, RoleCallError


class RoundtableNotFoundError(NotFoundError):
    error_type = "ROUNDTABLE_NOT_FOUND"
    message = _("There is no such roundtable.")


class MaterialNotFoundError(NotFoundError):
    error_type = "MATERIAL_NOT_FOUND"
    message = _("There is no such shortlist.")


class SwapImpossibleError(InvalidInputError):
    error_type = "SWAP_IMPOSSIBLE"
    message = _(
        "The seats cannot swap, because “%(role)s” holds more than half of them. "
        "Seat other roles, or switch to perspectives from outside the table."
    )


class TooManyRunningError(RoleCallError):
    error_type = "TOO_MANY_ROUNDTABLES"
    status = 429
    message = _("You have %(limit)s roundtables running already. Wait for one, or pause it.")


class RoundtableLimitError(RoleCallError):
    error_type = "ROUNDTABLE_LIMIT_REACHED"
    status = 409
    message = _("You have %(limit)s roundtables already. Delete one first.")


class WrongStatusError(RoleCallError):
    error_type = "ROUNDTABLE_WRONG_STATUS"
    status = 409
    message = _("That cannot be done while the roundtable's status is “%(status)s”.")
