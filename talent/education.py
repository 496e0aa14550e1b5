"""Reads a level of education from the words for it."""

import re

from inference.text import fold
from talent import fields

# Folded. Earlier rows claim their words first, so that "some college" is not read as "college".
WORDS = {
    fields.NO_SCHOOL: (
        r"no formal (?:education|schooling)|never completed any formal education",
        "未受教育|无学历",
    ),
    fields.SOME_COLLEGE: (
        r"some (?:college|university)(?:/university)?|(?:college|university) drop-?out",
        "(?:大学|本科|大专|专科)肄业",
    ),
    fields.DOCTOR: (
        r"ph\.? ?d|d\.?phil|ed\.?d|dnp|doctorate|doctoral|doctor of philosophy",
        "博士",
    ),
    fields.PROFESSIONAL: (
        r"professional degree|juris doctor|doctor of medicine|j\.?d|m\.?d",
        "专业学位",
    ),
    fields.MASTER: (
        r"(?<!scrum )master'?s?|e?mba|m\.?(?:sc|eng|phil|tech|fa|s|a)|msn|ll\.?m"
        r"|postgraduate|graduate degree",
        "硕士|研究所|研究生",
    ),
    fields.ASSOCIATE: (r"associate'?s?|adn|junior college", "副学士|大专|专科|[二三五]专"),
    fields.BACHELOR: (
        r"bachelor'?s?|b\.?(?:sc|eng|tech|ba|fa|com|s|a|e)|bsn|ll\.?b|undergraduate"
        r"|(?:university|college) degree|^(?:university|college)$",
        "学士|本科|^大学|大学(?:毕业|学历)|[二四]技",
    ),
    fields.SECONDARY: (
        r"(?:high|secondary|middle) school|secondary|ged",
        "高中|高职|中专|[国初]中|中学",
    ),
    fields.PRIMARY: (r"(?:primary|elementary)(?: school)?", "小学|国小"),
}
LEVEL = re.compile(
    "|".join(f"((?<![a-z])(?:{english})(?![a-z])|{chinese})" for english, chinese in WORDS.values())
)


def level_of(text: str) -> int | None:
    """The highest of `fields.LEVELS` that the text names."""
    levels = list(WORDS)
    named = (levels[match.lastindex - 1] for match in LEVEL.finditer(fold(text)) if match.lastindex)
    return max(named, default=None)
