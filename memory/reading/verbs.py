"""Reads the verbs that open a predicate, by what they mean in either language."""

from memory.reading.patterns import any_of, words

MEANINGS = {
    "like": r"(?:lik|lov|ador)(?:e|ing)\b|enjoy\b|喜欢|喜爱|热爱|爱(?!好)",
    "have": r"(?:have got|have|having|own|keep)\b|拥有|有|养",
    "use": r"(?:us|tak)(?:e|ing)\b|wear(?:ing)?\b|subscribed? to\b|使用|订阅?|[用戴搭坐]",
    "do": r"(?:do|go|follow|attend|practi[cs]e)(?:ing)?\b|member of\b|[去做练]|上(?![班学海])",
    "eat": r"eat(?:ing)?\b|吃",
    "drink": r"drink(?:ing)?(?: alcohol)?\b|(?:alcohol|喝?酒)(?= *$)|喝",
    "smoke": r"smok(?:er?|ing)\b|[抽吸]?[烟菸](?![火花])",
    "play": r"play(?:ing)?\b|[打弹玩踢拉]",
    "learn": r"(?:learn|study)(?:ing)?\b|学(?![生校费])习?",
    "speak": r"speak(?:ing)?\b|fluent in\b|[说讲]",
    "drive": r"driv(?:e|ing)\b|开(?![会始发])",
    "ride": r"rid(?:e|ing)\b|骑",
    "date": r"(?:dating|seeing|going out with|engaged to|in a relationship with)\b",
}
LINK = words("to an? on for")
VERB = any_of(*(rf"\s*(?:{LINK} +)?(?P<{meaning}>{verbs})" for meaning, verbs in MEANINGS.items()))
# These add little to their object: to take yoga, or to do it, is much the same.
LIGHT = frozenset({"have", "use", "do"})
# Nobody does these to very many things.
SPECIFIC = frozenset(MEANINGS) - LIGHT - {"like"}


def split_verbs(predicate: str) -> tuple[frozenset[str], str]:
    """The meanings of "like to drink" in "like to drink tea", and what follows them."""
    meanings, position = set(), 0
    while verb := VERB.match(predicate, position):
        meanings.add(str(verb.lastgroup))
        position = verb.end()
    return frozenset(meanings), predicate[position:]
