from collections.abc import Iterator

from django.db.models import F

from core.archives import Entry, document, listing
from core.models import User
from memory import transfer
from memory.api.serializers import OptionsSerializer, SourceSerializer
from memory.models import PromptXLink, Source


def entries(user: User) -> Iterator[Entry]:
    yield document("account/memory-options.json", OptionsSerializer(user.memory_options).data)
    for assistant in user.assistants.all():
        folder = f"assistants/{assistant.pk}"
        yield Entry(f"{folder}/memories.json", [transfer.export(assistant)])
        sources = Source.objects.filter(memory__assistant=assistant).values(
            *SourceSerializer.Meta.fields, content=F("memory__content")
        )
        yield listing(f"{folder}/memory-sources.json", sources)
        links = PromptXLink.objects.filter(assistant=assistant)
        yield listing(f"{folder}/promptx.json", links.values("base_url", "role", "created_at"))
