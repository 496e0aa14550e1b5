from django.utils.translation import gettext_lazy as _

from core.errors import ForbiddenError, InvalidInputError, NotFoundError, RoleCallError


class AssistantNotFoundError(NotFoundError):
    error_type = "ASSISTANT_NOT_FOUND"
    message = _("There is no such assistant.")


class AssistantLimitError(RoleCallError):
    error_type = "ASSISTANT_LIMIT_EXCEEDED"
    status = 403
    message = _("A user can have at most %(limit)s assistants.")


class RoleNotFoundError(NotFoundError):
    error_type = "ROLE_NOT_FOUND"
    message = _("There is no such role.")


class DuplicateRoleError(RoleCallError):
    error_type = "ROLE_NAME_DUPLICATE"
    status = 409
    message = _("This assistant already has a role called “%(name)s”.")


class RoleLimitError(RoleCallError):
    error_type = "ROLE_LIMIT_EXCEEDED"
    status = 403
    message = _("An assistant can have at most %(limit)s roles besides the built-in ones.")


class DefaultRoleError(RoleCallError):
    error_type = "CANNOT_DELETE_DEFAULT_ROLE"
    status = 403
    message = _("The default role cannot be deleted or deactivated.")


class InactiveRoleError(RoleCallError):
    error_type = "INVALID_ROLE_SWITCH"
    status = 409
    message = _("The role “%(name)s” is deactivated.")


class CatalogueLimitError(RoleLimitError):
    message = _("The catalogue can hold at most %(limit)s roles besides the built-in ones.")


class CatalogueReadOnlyError(ForbiddenError):
    message = _("Only admins can change the catalogue. Inherit from this role to adapt it.")


class RoleCycleError(InvalidInputError):
    error_type = "ROLE_CYCLE"
    message = _("“%(name)s” cannot be built on itself, directly or through other roles.")


class VersionNotFoundError(NotFoundError):
    error_type = "ROLE_VERSION_NOT_FOUND"
    message = _("This role has no such version.")


class UnreadableRoleFileError(InvalidInputError):
    error_type = "INVALID_ROLE_FILE"
