"""Follows who a message is about, from one clause to the next."""

from dataclasses import dataclass

from memory.reading import chinese_words as zh
from memory.reading.patterns import any_of
from memory.reading.splitting import Clause
from memory.reading.subjects import understood_subject

SPEAKER_IS_SUBJECT = any_of(
    r"(?:i|im|ive|we)\b|my name\b",
    rf"(?:{zh.ADVERB}|{zh.FREQUENCY}|{zh.TIME})*+(?:我|本人|[身作]为)(?!们?[的家]?{zh.OTHER_PERSON})",
)
# Whoever was last mentioned is the subject of a clause that has none.
SOMEBODY_ELSE = any_of(
    rf"{zh.OTHER_PERSON}|{zh.PET}|^我们?的(?!{zh.ATTRIBUTE})|^[这那你]",
    r"^(?:he|she|they|his|her|their|the|this|that|it|my(?! name))\b",
)
# "不吃早餐，会不会变胖" asks about anybody, unless something ties it to the speaker's own life.
ASKS_CONSEQUENCE = any_of(r"^(?!.*我).*(?:会|需要|真的|多少|好吗|好不好)")
LIVED = any_of(r"[了都刚超很年岁]|目前|现在|最近|本身|平[时常]|从小|特别")


@dataclass
class Topic:
    is_speaker: bool = True
    # The clause before, if the user was its subject.
    previous: Clause | None = None

    def leave_speaker(self) -> None:
        self.is_speaker, self.previous = False, None

    def subject_of(self, clause: Clause, following: Clause | None, *, is_request: bool) -> str:
        """What to put before the next clause, if it leaves out the user as its subject."""
        is_stated = bool(SPEAKER_IS_SUBJECT.match(clause.folded))
        subject = ""
        is_general = not self.previous and is_premise(clause, following)
        if self.is_speaker and not (is_stated or is_request or is_general):
            is_near = self.previous and self.previous.sentence == clause.sentence
            subject = understood_subject(clause, self.previous if is_near else None)
        if SOMEBODY_ELSE.search(clause.folded):
            self.leave_speaker()
        elif is_stated or subject:
            self.is_speaker, self.previous = True, None if is_request else clause
        elif is_request or not is_aside(clause):
            self.leave_speaker()
        return subject


def is_premise(clause: Clause, following: Clause | None) -> bool:
    asks_consequence = following and ASKS_CONSEQUENCE.search(following.folded)
    return bool(asks_consequence) and not LIVED.search(clause.folded)


def is_aside(clause: Clause) -> bool:
    """Too short to bring in a subject of its own."""
    return len(clause.text) <= 2 if clause.is_chinese else " " not in clause.text
