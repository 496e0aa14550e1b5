from typing import Any

from drf_spectacular.contrib.knox_auth_token import KnoxTokenScheme
from knox import auth
from rest_framework.exceptions import AuthenticationFailed

from core.accounts.preferences import activate_for


class TokenAuthentication(auth.TokenAuthentication):
    def authenticate_credentials(self, token: bytes) -> tuple[Any, Any]:
        # Knox would raise a server error on bytes that are not text.
        if not token.isalnum():
            raise AuthenticationFailed
        user, stored = super().authenticate_credentials(token)
        activate_for(user)
        return user, stored

    def _cleanup_token(self, auth_token: Any) -> bool:
        """Our tokens never expire, so looking for expired ones would waste a query."""
        return False


class TokenScheme(KnoxTokenScheme):
    target_class = TokenAuthentication  # type: ignore[assignment]
    name = "token"
