"""The OpenID Connect provider that the environment names."""

from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from core.addresses import is_local
from core.errors import SetupError
from project.variables import Variables


@dataclass(frozen=True)
class Oidc:
    issuer: str
    client_id: str
    secret: str = field(repr=False)
    name: str
    # Whether anyone whom the provider signs in gets an account.
    admits_strangers: bool

    @classmethod
    def read(cls, env: Variables) -> "Oidc | None":
        issuer = env.url("ROLECALL_OIDC_ISSUER", "https", "http")
        client_id = env.text("ROLECALL_OIDC_CLIENT_ID")
        if not (issuer or client_id):
            return None
        if not (issuer and client_id):
            raise SetupError("Set both ROLECALL_OIDC_ISSUER and ROLECALL_OIDC_CLIENT_ID.")
        # Only TLS shows that the provider's answers are its own.
        if urlsplit(issuer).scheme == "http" and not is_local(issuer):
            raise SetupError("ROLECALL_OIDC_ISSUER must use https, unless it is on this machine.")
        return cls(
            issuer,
            client_id,
            secret=env.text("ROLECALL_OIDC_CLIENT_SECRET"),
            name=env.text("ROLECALL_OIDC_NAME") or "SSO",
            admits_strangers=env.choice("ROLECALL_OIDC_SIGNUP", "closed", "open") == "open",
        )

    def for_allauth(self) -> dict[str, Any]:
        app = {
            "provider_id": "oidc",
            "name": self.name,
            "client_id": self.client_id,
            "secret": self.secret,
            "settings": {"server_url": self.issuer, "oauth_pkce_enabled": True},
        }
        return {"APPS": [app], "provider_class": "core.accounts.oidc.provider.Provider"}
