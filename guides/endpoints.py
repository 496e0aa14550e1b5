"""Which model a guided task uses, and how both of its loops address it."""

from fallback.models import Policy
from inference import endpoints
from inference.builtin import catalog
from inference.endpoints import Endpoint
from inference.prompts import PromptMessage, user_message


def endpoint_for(policy: Policy, *, has_picture: bool) -> Endpoint:
    if not policy.uses_builtin and (policy.provider_id or endpoints.has_provider()):
        return endpoints.current_endpoint(policy.provider_id)
    return endpoints.builtin_vision_endpoint() if has_picture else endpoints.builtin_endpoint()


def is_small(endpoint: Endpoint) -> bool:
    """It echoes long instructions, and writes English only."""
    small = (catalog.SMALL.name, catalog.SMALL_VISION.name)
    return endpoint.id == endpoints.BUILTIN and endpoint.model in small


def prompt_of(
    endpoint: Endpoint, instructions: str, text: str, image_url: str | None
) -> list[PromptMessage]:
    """Made anew for each request, so that neither loop can leave the other the wrong one."""
    message = user_message(text, image_url)
    # With nothing before the picture, a question reuses the seconds spent on tracking it.
    return (
        [message] if is_small(endpoint) else [{"role": "system", "content": instructions}, message]
    )
