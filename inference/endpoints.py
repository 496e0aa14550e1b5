"""Which server and model answer: the admin's provider, the environment's, or the built-in one."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from django.conf import settings

from inference.builtin import catalog, progress
from inference.errors import ModelNotReadyError, ModelUnavailableError
from inference.models import Provider


@dataclass(frozen=True)
class Endpoint:
    url: str
    model: str
    key: str = field(repr=False)
    context_tokens: int

    @classmethod
    def of(cls, provider: Provider) -> "Endpoint":
        return cls(provider.base_url, provider.model, provider.api_key, provider.context_tokens)

    @property
    def server(self) -> str:
        """Safe to show: no credentials, no path."""
        return urlsplit(self.url).netloc.rpartition("@")[2]


def has_provider() -> bool:
    return bool(settings.PROVIDER_MODEL) or Provider.objects.filter(is_default=True).exists()


def current_endpoint() -> Endpoint:
    if provider := Provider.objects.filter(is_default=True).first():
        return Endpoint.of(provider)
    if settings.PROVIDER_MODEL:
        return Endpoint(
            settings.PROVIDER_URL,
            settings.PROVIDER_MODEL,
            settings.PROVIDER_KEY,
            settings.PROVIDER_CONTEXT_TOKENS,
        )
    return builtin_endpoint()


def builtin_endpoint() -> Endpoint:
    state = progress.read(progress.CHAT)
    if state is None or state.stage == progress.Stage.FAILED:
        raise ModelUnavailableError(cause=state.error if state else "")
    if state.is_under_way:
        raise ModelNotReadyError
    return Endpoint(state.url, state.model, state.key, catalog.CONTEXT_TOKENS)
