"""Notices what a user keeps asking: the same thing is a habit, and the same subject an insight."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from django.utils import translation
from django.utils.translation import gettext as _

from inference.clauses import is_request, opens_as_request
from inference.embeddings import embed
from inference.text import fold, language_of
from memory.models import Memory, Passage, Store
from memory.passages import Utterance
from memory.recall.search import Shelf
from memory.recall.subject import has_subject
from memory.remembering import Draft, cite, commit, digest, strengthen
from memory.store import locked
from memory.terms import key_of, keywords_of
from roles.models import Assistant

Trait = Passage.Trait

MAX_LENGTH = 200
MAX_CONSIDERED = 20
HABIT_LIKENESS, HABIT_DAYS = 0.8, 3
TOPIC_LIKENESS, TOPIC_CONVERSATIONS = 0.25, 4
# A topic's word must say much the same as its requests do, which "best" and "small" do not.
TOPIC_WORD_LIKENESS = 0.5


def notice_patterns(assistant: Assistant, said: Utterance) -> None:
    is_short_request = len(said.content) <= MAX_LENGTH and is_request(fold(said.content))
    if not (is_short_request and has_subject(said.content) and keywords_of(said.content)):
        return
    alike = requests_like(assistant, said)
    if not any(passage.message_id == said.message_id for passage, _likeness in alike):
        return
    repeats = [passage for passage, likeness in alike if likeness >= HABIT_LIKENESS]
    with translation.override(language_of(said.content, fallback="en")):
        if len({passage.created_at.date() for passage in repeats}) >= HABIT_DAYS:
            first = min(repeats, key=lambda passage: passage.created_at).content
            note(assistant, said, Memory.Type.HABIT, first, _("I often ask: %s") % first, repeats)
        elif topic := topic_of(said, [passage for passage, _likeness in alike]):
            word, about = topic
            content = _("I often ask about %s") % word
            note(assistant, said, Memory.Type.INSIGHT, key_of(word), content, about)


def requests_like(assistant: Assistant, said: Utterance) -> list[tuple[Passage, float]]:
    shelf = Shelf(assistant)
    index = shelf.index
    own = shelf.visible_to(said.role_id) & index.having(Trait.FROM_USER) & index.having(Trait.ASKS)
    if own.sum() < min(HABIT_DAYS, TOPIC_CONVERSATIONS):
        return []
    # It has just been embedded, to be stored.
    is_itself = index.matching("thread", [said.conversation_id]) & (
        index["position"] == said.position
    )
    if not (own & is_itself).any():
        return []
    likeness = index.likeness(np.concatenate(list(index.vectors(own & is_itself)))[-1])
    rows = shelf.best(likeness, own & (likeness >= TOPIC_LIKENESS), MAX_CONSIDERED)
    found = Passage.objects.defer("terms").in_bulk(index["id"][rows].tolist())
    return [(found[pk], likeness[row]) for row in rows if (pk := index["id"][row]) in found]


def topic_of(said: Utterance, alike: Sequence[Passage]) -> tuple[str, list[Passage]] | None:
    keys = {passage: set(map(key_of, keywords_of(passage.content))) for passage in alike}
    likeness: Counter[str] = Counter()
    holders = {}
    for word in keywords_of(said.content):
        about = holders[word] = [passage for passage in alike if key_of(word) in keys[passage]]
        conversations = {passage.conversation_id for passage in about}
        # "Recommend" and "difference" say what is wanted, not what it is about.
        is_subject = has_subject(word) and not opens_as_request(fold(word))
        if len(conversations) >= TOPIC_CONVERSATIONS and is_subject:
            centre = np.mean([passage.embedding for passage in about], axis=0)
            likeness[word] = embed(word) @ centre / np.linalg.norm(centre)
    for word, value in likeness.most_common(1):
        if value >= TOPIC_WORD_LIKENESS:
            return word, holders[word]
    return None


def note(
    assistant: Assistant,
    said: Utterance,
    kind: str,
    subject: str,
    content: str,
    evidence: Sequence[Passage],
) -> None:
    draft = Draft.of(assistant.pk, content, Memory.Origin.NOTICED, type=kind, role_id=said.role_id)
    draft.memory.subjects = [digest(assistant.pk, f"{kind}:{subject}")]
    with locked(assistant.pk) as store:
        # Any of them may have been deleted since it was read.
        for passage in Passage.objects.filter(pk__in=[passage.pk for passage in evidence]):
            draft.cite(passage, passage.content)
        if len(draft.sources) == len(evidence) and not is_dismissed(store, draft.memory):
            keep(store, assistant, draft, said)


def is_dismissed(store: Store, memory: Memory) -> bool:
    return memory.subjects[0] in store.dismissed


def keep(store: Store, assistant: Assistant, draft: Draft, said: Utterance) -> None:
    known = Memory.objects.filter(subjects__overlap=draft.memory.subjects).first()
    if known is None:
        commit(store, assistant, draft)
    elif not known.sources.filter(message=said.message_id).exists():
        cite(strengthen(store, known, draft.memory), draft.sources)
