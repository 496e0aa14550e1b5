"""Which server and model answer: the admin's provider, the environment's, or the built-in one."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from django.conf import settings

from core.encryption import decrypt
from inference.builtin import catalog, progress
from inference.errors import ModelNotReadyError, ModelUnavailableError
from inference.models import Provider

BUILTIN, ENVIRONMENT = "builtin", "environment"
# SQL, because every message waits for it.
PROVIDER = (
    "SELECT * FROM inference_provider WHERE is_default OR id = %s ORDER BY is_default LIMIT 1"
)


@dataclass(frozen=True)
class Endpoint:
    url: str
    model: str
    key: str = field(repr=False)
    context_tokens: int
    calls_tools: bool = True
    # A provider's, or one of the two above.
    id: str = ENVIRONMENT

    @classmethod
    def of(cls, provider: Provider) -> "Endpoint":
        return cls(
            provider.base_url,
            provider.model,
            decrypt(provider.encrypted_key),
            provider.context_tokens,
            id=str(provider.pk),
        )

    @property
    def server(self) -> str:
        """Safe to show: no credentials, no path."""
        return urlsplit(self.url).netloc.rpartition("@")[2]


def has_provider() -> bool:
    return bool(settings.PROVIDER_MODEL) or Provider.objects.filter(is_default=True).exists()


def provider_names() -> dict[str, str]:
    """Every outside model that may answer, by its endpoint's id."""
    names = {str(pk): name for pk, name in Provider.objects.values_list("pk", "name")}
    return names | ({ENVIRONMENT: settings.PROVIDER_MODEL} if settings.PROVIDER_MODEL else {})


def current_endpoint(preferred_id: int | None = None) -> Endpoint:
    """A role's own provider comes before all of them."""
    for provider in Provider.objects.raw(PROVIDER, [preferred_id]):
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
    return demand(progress.CHAT)


def builtin_vision_endpoint() -> Endpoint:
    """The standard model reads pictures itself; the small one needs a companion."""
    if settings.BUILTIN_MODEL == "standard":
        chat = builtin_endpoint()
        if chat.model == catalog.STANDARD.name:
            return chat
    return demand(progress.VISION)


def demand(part: str) -> Endpoint:
    """Return a built-in model's endpoint if it is up, and otherwise ask the launcher for it."""
    state = progress.read(part)
    if state is None:
        raise ModelUnavailableError(cause="")
    if state.stage in (progress.Stage.IDLE, progress.Stage.FAILED):
        progress.request_of(part).touch()
    if state.stage == progress.Stage.FAILED:
        raise ModelUnavailableError(cause=state.error)
    if state.stage != progress.Stage.READY:
        raise ModelNotReadyError
    calls_tools = state.model == catalog.STANDARD.name
    return Endpoint(state.url, state.model, state.key, catalog.CONTEXT_TOKENS, calls_tools, BUILTIN)
