import hashlib
from typing import Any

from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider

from core.text import storable


class Provider(OpenIDConnectProvider):
    """Keeps only who someone is and what they are called, so nothing can match by e-mail."""

    def get_default_scope(self) -> list[str]:
        return ["openid", "profile"]

    def extract_uid(self, data: dict[str, Any]) -> str:
        """Another provider may give the same subject to another person."""
        identity = f"{self.server_url} {super().extract_uid(data)}"
        return hashlib.sha256(storable(identity).encode()).hexdigest()

    def extract_common_fields(self, data: dict[str, Any]) -> dict[str, str]:
        claims = super().extract_common_fields(data)
        return {"username": storable(str(claims["username"] or claims["name"] or ""))[:100]}

    def extract_extra_data(self, data: dict[str, Any]) -> dict[str, str]:
        return self.extract_common_fields(data)

    def extract_email_addresses(self, data: dict[str, Any]) -> list[Any]:
        return []
