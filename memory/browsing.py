"""The user's own view of their memories, which hides nothing."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from django.contrib.postgres.fields import ArrayField
from django.db.models import CharField, Func, IntegerField, Prefetch, Q, QuerySet, Value
from django.db.models.functions import Cast

from inference.text import in_both_scripts
from memory.models import Memory, Passage, Source
from memory.recall.query import Query
from memory.recall.scoring import RELEVANT
from memory.recall.search import Search, Shelf
from memory.terms import code_keywords, key_of
from roles.models import Assistant

MAX_FOUND = 200
SOURCES_SHOWN = 3
# The picture of the network is drawn from the strongest so many memories.
DRAWN_MEMORIES = 5000
DRAWN_KEYWORDS = 40


def browse(
    assistant: Assistant, status: str, type: str, role_id: str, keyword: str, search: str
) -> QuerySet[Memory]:
    wanted = {"status": "" if status == "all" else status, "type": type, "role": role_id}
    memories = Memory.objects.filter(
        assistant=assistant, **{name: value for name, value in wanted.items() if value}
    )
    if keyword:
        memories = memories.filter(linked_by(assistant, keyword))
    if search:
        memories = best_first(memories, assistant, search)
    latest = Source.objects.all()[:SOURCES_SHOWN]
    return memories.prefetch_related(Prefetch("sources", latest, to_attr="latest_sources"))


def linked_by(assistant: Assistant, keyword: str) -> Q:
    index = Shelf(assistant).index
    [rows] = index.holders(code_keywords([keyword]))
    holders = Passage.objects.filter(pk__in=index["id"][rows][-DRAWN_MEMORIES:].tolist())
    return Q(pk__in=holders.values("memory")) | Q(keywords__contains=[keyword.lower()])


def best_first(memories: QuerySet[Memory], assistant: Assistant, text: str) -> QuerySet[Memory]:
    """By meaning, and by the letters typed, since retired memories are not in the index."""
    search = Search(assistant, Query.of(text))
    relevance = search.matches.relevance
    among = search.index.having(Passage.Trait.MEMORY) & (relevance >= RELEVANT)
    ids = [item.id for item in search.top(relevance, among, MAX_FOUND)]
    spelled = Q.create([("content__icontains", form) for form in in_both_scripts(text)], Q.OR)
    # Null, and so last, for those found only by their letters.
    ranking = Cast(Value(ids), ArrayField(CharField()))
    rank = Func(ranking, "pk", function="array_position", output_field=IntegerField())
    return memories.filter(Q(pk__in=ids) | spelled).alias(rank=rank).order_by("rank", "-created_at")


@dataclass(frozen=True)
class Keyword:
    word: str
    count: int


@dataclass(frozen=True)
class Link:
    words: tuple[str, str]
    count: int


@dataclass(frozen=True)
class Network:
    keywords: list[Keyword]
    links: list[Link]


def network_of(assistant: Assistant, around: str = "") -> Network:
    """The commonest keywords, or those that share a memory with one."""
    memories = Memory.objects.filter(assistant=assistant, status=Memory.Status.ACTIVE)
    memories = memories.filter(linked_by(assistant, around)) if around else memories
    spellings: dict[str, str] = {}
    groups = [
        {spellings.setdefault(key_of(word), word) for word in keywords}
        for keywords in memories.order_by("-strength").values_list("keywords", flat=True)[
            :DRAWN_MEMORIES
        ]
    ]
    counts = dict(
        Counter(word for group in groups for word in sorted(group)).most_common(DRAWN_KEYWORDS)
    )
    pairs = Counter(
        pair for group in groups for pair in combinations(sorted(group & counts.keys()), 2)
    )
    return Network(
        [Keyword(*item) for item in counts.items()], [Link(*item) for item in pairs.items()]
    )
