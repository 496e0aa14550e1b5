"""The English facts whose value is a name, which only its capital letter marks."""

from memory.reading import english_words as en
from memory.reading.patterns import any_of, words

# These two are for text that has not been folded.
NAME = r"(?P<name>[A-Z][a-z]+(?: [A-Z][a-z]+)?)"
NOT_A_NAME = words(
    """Sorry Not So Very Just Back Here Done Good Fine Ok Okay Ready Sure Tired Bored Sad Happy Lost
    Stuck Confused Hungry Busy New Home Late Sick Batman God Going Trying Looking"""
)
INTRODUCES_NAME = any_of(rf"[Ii](?:['’]?m| am) (?!{NOT_A_NAME}\b){NAME}(?:$|,| and | from )")
NAMES_SUPERIOR = any_of(rf"[Mm]y (?:new )?(?P<who>boss|manager|landlord) is (?:now )?{NAME}")

# "I'm Irish" and "I'm Muslim" have the capital too.
FACT = any_of(rf"i(?:'?m| am) (?:half[ -])?(?:{en.NATIONALITY}|{en.TRAIT})\b")
