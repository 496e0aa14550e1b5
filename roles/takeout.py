from collections.abc import Iterator

from core.archives import Entry, document, listing
from core.models import User
from roles.api.serializers import AssistantSerializer, RoleSerializer, VersionSerializer
from roles.models import Lesson, RoleVersion, Usage


def entries(user: User) -> Iterator[Entry]:
    for assistant in user.assistants.all():
        folder = f"assistants/{assistant.pk}"
        yield document(f"{folder}/assistant.json", AssistantSerializer(assistant).data)
        yield listing(f"{folder}/roles.json", assistant.roles.all(), RoleSerializer)
        yield listing(f"{folder}/shared-roles.json", assistant.adopted_roles.values("id", "name"))
        lessons = Lesson.objects.filter(assistant=assistant)
        yield listing(f"{folder}/corrections.json", lessons.values("role_id", "text"))
        usage = Usage.objects.filter(assistant=assistant)
        yield listing(f"{folder}/role-usage.json", usage.values("role_id", "count"))
        for role in assistant.roles.all():
            versions = RoleVersion.objects.filter(role=role)
            yield listing(f"{folder}/versions/{role.pk}.json", versions, VersionSerializer)
