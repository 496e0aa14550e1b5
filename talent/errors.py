from django.utils.translation import gettext_lazy as _

from core.errors import ForbiddenError, NotFoundError


class PoolNotFoundError(NotFoundError):
    error_type = "POOL_NOT_FOUND"
    message = _("There is no such pool.")


class CandidateNotFoundError(NotFoundError):
    error_type = "CANDIDATE_NOT_FOUND"
    message = _("There is no such candidate.")


class ShortlistNotFoundError(NotFoundError):
    error_type = "SHORTLIST_NOT_FOUND"
    message = _("There is no such shortlist.")


class SessionNotFoundError(NotFoundError):
    error_type = "SESSION_NOT_FOUND"
    message = _("There is no such search session.")


class FilterNotFoundError(NotFoundError):
    error_type = "FILTER_NOT_FOUND"
    message = _("The search has no such filter.")


class NotPoolOwnerError(ForbiddenError):
    message = _("Only the pool's owner can do this.")
