"""Of a pool that someone else shares with the user, only the user's own searches."""

from collections.abc import Iterator

from django.db.models import Count

from core.archives import Entry, document, listing
from core.models import User
from talent.api.serializers import CandidateSerializer, LoggedSearchSerializer, PoolSerializer
from talent.models import Exchange, Pool, Session


def entries(user: User) -> Iterator[Entry]:
    for pool in Pool.objects.filter(owner=user).annotate(size=Count("candidates")):
        folder = f"talent/{pool.pk}"
        members = list(pool.members.values_list("username", flat=True))
        yield document(f"{folder}/pool.json", {**PoolSerializer(pool).data, "members": members})
        yield listing(f"{folder}/candidates.json", pool.candidates.all(), CandidateSerializer)
        for shortlist in pool.shortlists.all():
            ids = list(shortlist.candidates.values_list("id", flat=True))
            listed = {"name": shortlist.name, "candidate_ids": ids}
            yield document(f"{folder}/shortlists/{shortlist.pk}.json", listed)
    searches = Exchange.objects.filter(user=user).select_related("user")
    yield listing("talent/searches.json", searches, LoggedSearchSerializer)
    sessions = Session.objects.filter(user=user)
    yield listing("talent/sessions.json", sessions.values("key", "pool_id", "steps", "updated_at"))
