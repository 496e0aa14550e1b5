"""Keywords and votes, read from a model's answer or else worked out from what the seat said."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, Field

from core.text import storable
from inference.asking import loosely
from inference.text import fold, fold_name, terms
from memory.passages import sentences_of
from memory.terms import key_of, keywords_of
from roundtable.models import Stage, Turn

EACH, FINAL = 3, 5
MAX_LENGTH, MAX_WORDS = 60, 5
SEPARATOR = re.compile(r"[\n,;，、；]")
DECORATION = re.compile(r"""^(?:\d+[.)]\s|[\s*•\-\[\]{}"'“”「」`])+|[\s*\[\]{}"'“”「」`.。]+$""")
LEAD_IN = re.compile(
    r"^(?:[^\n:：]{0,80}[:：]|[^\n,]{0,60}keywords (?:are|would be)"
    r"|.{0,10}关键[词字]是|.{0,10}關鍵[詞字]是)"
)
LAST_AND = re.compile(r"(?<=,) and\b| and (?=[^,\n]*\Z)")
SPEAKS = re.compile(r"\b(?:i|we|you|sorry)\b|我|抱歉")
SENTENCE_END = re.compile(r"[.!?]\s|[。！？]")
HAN_PHRASE = re.compile(r"[^\x00-\x7f]{11}")
# A weak model fills the shape that it was asked for with that shape's own words.
ECHO = re.compile(r"(?:key ?words?|votes?|string|json|关键[词字])[ _]?\d*")
# The words of debate itself, whatever it is about.
FILLERS = frozenset(
    map(
        key_of,
        """agree disagree point believe important consider however because matter must might may
        first second see say said idea view perspective question issue discussion topic seat round
        against between without within through under until whether though although since rather
        instead even yet already enough less many another such same both either whose shall here
        simply clearly actually probably perhaps right true sure lot bit something everything
        look come give help start add let put mean seem become suggest raise mention new real
        同意 认为 观点 重要 考虑 讨论 角度 建议 应该 方面 提到 进行""".split(),  # noqa: SIM905
    )
)


class Keywords(BaseModel):
    model_config = ConfigDict(json_schema_extra={"additionalProperties": False})

    keywords: list[str] = Field(max_length=EACH)


@dataclass(frozen=True)
class Standing:
    keyword: str
    proposers: list[Turn]
    voters: list[Turn]


def identity(keyword: str) -> str:
    """The same in any case, script or number."""
    return " ".join(map(key_of, fold_name(keyword).split()))


def distinct(keywords: Iterable[str]) -> list[str]:
    kept: dict[str, str] = {}
    for keyword in keywords:
        kept.setdefault(identity(keyword), " ".join(keyword.split()))
    return list(kept.values())


def is_keyword(text: str) -> bool:
    is_short = len(text) <= MAX_LENGTH and len(text.split()) <= MAX_WORDS
    return (
        is_short
        and bool(terms(text))
        and not (SENTENCE_END.search(text) or HAN_PHRASE.search(text))
        and not ECHO.fullmatch(fold(text))
    )


def named_in(answer: str) -> list[str]:
    """From the JSON that was asked for, even if it breaks off, or from a list in plain text."""
    if (data := loosely(answer)) is not None:
        return distinct(filter(is_keyword, (DECORATION.sub("", each) for each in texts_in(data))))
    body = LEAD_IN.sub("", re.sub(r"```\w*", "", answer).strip())
    is_announced = body != answer.strip() or "," in body
    text = LAST_AND.sub(",", body) if is_announced else body
    items = [item for part in SEPARATOR.split(text) if (item := DECORATION.sub("", part))]
    is_list = len(items) > 1 and all(map(is_keyword, items)) and not SPEAKS.search(fold(body))
    return distinct(items) if is_list else []


def texts_in(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        # Of `{"keyword": …, "reason": …}`, and of `{"keywords": …, "comment": …}`, the first.
        yield from texts_in(data.get("keywords") or next(iter(data.values()), None))
    elif isinstance(data, list):
        yield from (text for each in data for text in texts_in(each))
    elif isinstance(data, str):
        yield from SEPARATOR.split(storable(data))


def most_telling(own: Sequence[str], others: Sequence[str], topic: str, names: str) -> list[str]:
    """The words that a seat used most, and most of all where the others did too."""
    spelling: dict[str, str] = {}

    def counted(texts: Sequence[str]) -> Counter[str]:
        words = [
            word for text in texts for part in sentences_of(text) for word in keywords_of(part)
        ]
        spelling.update({key_of(word): word for word in words})
        return Counter(map(key_of, words))

    mine, theirs, given = counted(own), counted(others), counted([topic])
    excluded = counted([names]).keys() | FILLERS
    ranked = sorted(
        mine.keys() - excluded,
        key=lambda key: (key in given, -mine[key] - min(theirs[key], 1), -len(key), key),
    )
    return [spelling[key] for key in dict.fromkeys([*ranked, *given])][:EACH] or [
        topic[:MAX_LENGTH]
    ]


def votes_in(answer: str, ballot: Sequence[str]) -> list[str]:
    """What is on the ballot and is named, in the answer's order."""
    by_identity = {identity(keyword): keyword for keyword in ballot}
    if named := [by_identity[key] for key in map(identity, named_in(answer)) if key in by_identity]:
        return named[:EACH]
    words = terms(answer)
    places = {
        keyword: words.index(needed[0])
        for keyword in ballot
        if (needed := terms(keyword)) and set(needed) <= set(words)
    }
    return sorted(places, key=places.__getitem__)[:EACH]


def nearest(own: Sequence[str], ballot: Sequence[str]) -> list[str]:
    """What is on the ballot that the seat spoke of most."""
    said = Counter(term for text in own for part in sentences_of(text) for term in terms(part))

    def mentions(keyword: str) -> float:
        return sum(said[term] for term in terms(keyword)) / (len(terms(keyword)) or 1)

    return sorted(ballot, key=mentions, reverse=True)[:EACH]


def tally(turns: Iterable[Turn]) -> list[Standing]:
    """Most votes first, and then most proposers."""
    standings: dict[str, Standing] = {}
    for turn in turns:
        for keyword in turn.keywords:
            standing = standings.setdefault(identity(keyword), Standing(keyword, [], []))
            (standing.voters if turn.stage == Stage.VOTING else standing.proposers).append(turn)
    return sorted(standings.values(), key=lambda each: (-len(each.voters), -len(each.proposers)))


def elected(turns: Iterable[Turn]) -> list[str]:
    return [standing.keyword for standing in tally(turns) if standing.voters][:FINAL]


def listed(keywords: Sequence[str]) -> str:
    return _(", ").join(keywords)
