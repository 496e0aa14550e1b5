from django.db import transaction
from django.db.models import F, Func

from talent.erasing.chats import scrub_chats
from talent.erasing.materials import withdraw
from talent.erasing.traces import Traces
from talent.models import Candidate, Exchange, Pool, Session

WORDED = ("query", "answer", "unresolved", "refused")


@transaction.atomic
def erase(candidate: Candidate) -> None:
    lock(candidate.pool_id)
    traces = Traces([candidate])
    scrub_chats(candidate.pool_id, traces)
    scrub_searches(candidate.pool_id, traces)
    withdraw(candidate.pool_id, candidate.id)
    # Waits for anyone who is putting them on a shortlist.
    Candidate.objects.filter(pk=candidate.pk).update(name="")
    Candidate.objects.filter(pk=candidate.pk).delete()


@transaction.atomic
def delete_pool(pool: Pool) -> None:
    """Of names that users typed in chats, those go that a search understood as names."""
    lock(pool.pk)
    asked_about = pool.exchanges.exclude(reply=None).values(
        number=Func("people", function="unnest")
    )
    people = pool.candidates.filter(number__in=asked_about).defer("values", "text", "terms")
    scrub_chats(pool.pk, Traces(list(people), is_whole_pool=True))
    withdraw(pool.pk)
    pool.delete()


def lock(pool_id: str) -> None:
    """The pool, and then its sessions, so that no search is halfway through showing anyone."""
    Pool.objects.filter(pk=pool_id).update(revision=F("revision") + 1)
    list(Session.objects.select_for_update().filter(pool=pool_id).values("pk"))


def scrub_searches(pool_id: str, traces: Traces) -> None:
    for session in Session.objects.filter(pool=pool_id).only("steps").iterator():
        if (steps := traces.without_words(session.steps)) != session.steps:
            Session.objects.filter(pk=session.pk).update(steps=steps)
    for row in Exchange.objects.filter(pool=pool_id).values("pk", "people", *WORDED).iterator():
        before = {name: row[name] for name in WORDED}
        if (after := traces.without(before, row["people"])) != before:
            Exchange.objects.filter(pk=row["pk"]).update(**after)
