"""Recognises a memory that says how answers should be written, and what it asks for."""

from typing import NamedTuple

from inference.text import fold
from memory.reading import styles
from memory.reading.orders import ASKS_TO_BE_CALLED, DIRECTIVE, SPEAKS_LANGUAGE
from memory.reading.patterns import any_of, words
from memory.reading.subjects import in_first_person
from memory.reading.wording import NOT, words_of

LONGEST_INSTRUCTION = 500
LANGUAGE = any_of(styles.ANSWER_LANGUAGE)
ORDER = any_of(
    r"(?:please )?(?:always |never |don'?t |do not )?(?:answer|reply|respond|be|use|speak|write"
    r"|keep (?:it|things)|give|include|cite|add|skip|avoid|format)\b",
    r"(?:please )?(?:stop|quit|no more) (?:answer|reply|respond|be|us|speak|writ|giv|add)ing\b",
    # With an object of its own, "explain" asks for one answer.
    r"(?:please )?(?:(?:always|never|don'?t) explain|explain (?:in|with|using|step|\w+ly))\b",
    r"when(?:ever)? you ",
    r"(?:请|以后|一律|都|不要|别|再)+(?!.*我[的们])|用",
)
TO_SOMEBODY_ELSE = any_of(
    r"\b(?:reply|respond|answer)(?: to)? (?:my|his|her|their|the phone|e-?mails)\b",
    r"^(?:reply|respond) to (?!me\b|every|all|quest)",
)
A_PARTICULAR_THING = any_of(r"\b(?:the(?! point)|my|our)\b")
BARE_WISH = any_of(r"(?:i (?:prefer|like|want) )?(?:more|less) details?(?: please)?")
AGAINST = any_of(
    r"\b(?:stop|quit|avoid|skip|drop|cut|without|hate|dislike|less|fewer)\b|别|少用|讨厌"
)
# What is left of a plain instruction, once its setting is taken out.
PLAIN_WORD = any_of(
    words(
        f"""{NOT} i is my me you your to in of with and it them thing be keep give use using prefer
        like love want would 'd i'd always? only from on more less fewer stop quit avoid skip drop
        hate dislike without can could replie response explanation er ed ly s unit system tone
        language style going forward future just ing (?:answer|reply|respond|speak|talk)(?:ing)?
        write writing
        [我你请用要都以后一律回答复覆案应偏好喜欢比较希望想别再少讨厌点些语气单位跟说讲式从开始起加使]"""
    )
)


class Setting(NamedTuple):
    aspect: str
    value: str
    is_denied: bool


def is_standing(text: str) -> bool:
    """Whether this says how answers should be written, and so belongs in every prompt."""
    folded = in_first_person(fold(text[:LONGEST_INSTRUCTION]).strip().rstrip(".!。"))
    if names_user(folded):
        return True
    if BARE_WISH.fullmatch(folded):
        return True
    if TO_SOMEBODY_ELSE.search(folded):
        return False
    names_style = styles.STYLE.search(folded) or SPEAKS_LANGUAGE.search(folded)
    is_directive = DIRECTIVE.match(folded) or folded.startswith(("i don't", "prefers", "when"))
    if styles.OF_ANSWERS.search(folded):
        return bool(is_directive or (names_style and not folded.startswith(("the ", "my ", "i "))))
    if styles.ONLY_OF_WRITING.search(folded):
        return bool(is_directive or folded.startswith(("i use", "我")))
    return bool(names_style and ORDER.match(folded) and not A_PARTICULAR_THING.search(folded))


def names_user(folded: str) -> bool:
    return bool(ASKS_TO_BE_CALLED.match(folded) and styles.FORM_OF_ADDRESS.search(folded))


def setting_in(folded: str) -> Setting | None:
    """The one thing that an instruction asks for. None if it asks for more, or only at times."""
    if not is_standing(folded):
        return None
    is_denied = NOT in words_of(folded) or bool(AGAINST.search(folded))
    if names_user(folded) and (address := styles.FORM_OF_ADDRESS.search(folded)):
        return Setting("address", address["name"] or address["name_zh"], is_denied)
    settings = [(style.aspect, style.setting) for style in styles.styles_in(folded)]
    rest = styles.STYLE.sub(" ", folded)
    settings += [("language", language) for language in LANGUAGE.findall(rest)]
    is_plain = all(map(PLAIN_WORD.fullmatch, words_of(LANGUAGE.sub(" ", rest))))
    return Setting(*settings[0], is_denied) if is_plain and len(settings) == 1 else None
