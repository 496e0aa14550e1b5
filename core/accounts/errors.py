from django.utils.translation import gettext_lazy as _

from core.errors import NotFoundError, RoleCallError


class TokenNotFoundError(NotFoundError):
    error_type = "TOKEN_NOT_FOUND"
    message = _("There is no such token.")


class InvitationNotFoundError(NotFoundError):
    error_type = "INVITATION_NOT_FOUND"
    message = _("This invitation has been used or revoked, or has expired.")


class LastAdminError(RoleCallError):
    error_type = "LAST_ADMIN"
    status = 409
    message = _("The last admin cannot be deleted. Make someone else an admin first.")


class PasswordNeededError(RoleCallError):
    error_type = "PASSWORD_NEEDED"
    status = 409
    message = _("Choose a password first, or you could not sign in again.")


class SignInFailedError(RoleCallError):
    error_type = "SIGN_IN_FAILED"
    status = 401
    message = _("Signing in with %(provider)s was cancelled or failed. The server's log says why.")


class NotConnectedError(RoleCallError):
    error_type = "NOT_CONNECTED"
    status = 403
    message = _(
        "No account here is connected to yours at %(provider)s. Sign in with a password and "
        "connect it on the Account page, or ask an admin for an invitation."
    )
