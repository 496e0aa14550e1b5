from collections.abc import Sequence

from django.db import transaction

from core.api.validation import validated
from core.models import User
from guides import access
from guides.models import Guide
from guides.steps import Step
from guides.writing.errors import GuideLimitError, SharedGuideError
from guides.writing.serializers import GuideSerializer

MAX_GUIDES = 500


def create_guide(user: User, name: str, steps: Sequence[Step], description: str = "") -> Guide:
    fields = {"name": name, "description": description, "steps": list(steps)}
    return add_guide(user, validated(GuideSerializer, fields))


@transaction.atomic
def add_guide(owner: User | None, fields: dict[str, object]) -> Guide:
    """From fields that `GuideSerializer` has passed. With no owner, it is shared."""
    if owner:
        User.objects.select_for_update(no_key=True).get(pk=owner.pk)
        if owner.guides.count() >= MAX_GUIDES:
            raise GuideLimitError(limit=MAX_GUIDES)
    return Guide.objects.create(owner=owner, **fields)


def get_guide_to_change(user: User, guide_id: str, action: str = "change") -> Guide:
    guide = access.get_guide(user, guide_id)
    if guide.owner_id is None and not user.has_perm(f"guides.{action}_guide"):
        raise SharedGuideError
    return guide
