"""Wishes that need no classifier: the one behind a complaint, and what to call the user."""

from itertools import zip_longest

from inference.text import HAN_CHARACTER, fold, language_of
from memory.reading import styles
from memory.reading.complaints import wish_behind
from memory.reading.orders import DIRECTIVE, ONE_OFF
from memory.reading.patterns import any_of
from memory.reading.splitting import Clause
from memory.reading.standing import names_user

# Without one of these, 叫我 may as well mean "tells me to".
INVITATION = any_of(r"请|可以|以后|称呼|就[好行]")
SMALL_TALK = any_of(
    r"(?:that'?s |that was |this is )?(?:great|good|nice|cool|helpful|fine|wow|whoa|please|tl|dr)",
    r"from now on|going forward|in (?:the )?future|(?:one|another) (?:more )?thing|next time",
    r"好的?|谢谢你?|不错|拜托|天|以后|从现在[开起]始?|看不[懂完]|不好意思",
)


def wishes_in(clauses: list[Clause], message: str) -> list[tuple[str, str]]:
    """Each wish, and the words that it rests on."""
    context = message[: clauses[-1].end] if clauses else ""
    # Whether the message has brought up nothing else that could be "too long".
    is_reaction = not ONE_OFF.search(fold(context))
    spans: dict[str, slice] = {}
    for clause, following in zip_longest(clauses, clauses[1:]):
        wish = wish_behind(clause.folded, language_for(clause, context))
        if asks_to_be_called(clause):
            spans[clause.text] = slice(clause.start, clause.end)
        elif wish is None:
            is_reaction = is_reaction and bool(SMALL_TALK.fullmatch(clause.folded))
        elif is_reaction or styles.OF_ANSWERS.search(clause.folded):
            last = following if following and repeats(following, wish) else clause
            spans[wish] = slice(spans[wish].start if wish in spans else clause.start, last.end)
    return [(wish, message[span]) for wish, span in spans.items()]


def asks_to_be_called(clause: Clause) -> bool:
    folded = clause.folded
    if clause.is_chinese and not INVITATION.search(folded):
        return False
    return names_user(folded)


def repeats(clause: Clause, wish: str) -> bool:
    """After "too formal", "talk to me casually" asks for nothing new."""
    named = styles.styles_in(clause.folded)
    return bool(DIRECTIVE.match(clause.folded)) and named == styles.styles_in(fold(wish))


def is_complaint(clause: Clause) -> bool:
    return wish_behind(clause.folded, "en") is not None


def language_for(clause: Clause, message: str) -> str:
    if not clause.is_chinese:
        return "en"
    return language_of("".join(HAN_CHARACTER.findall(message)), fallback="zh-hant")
