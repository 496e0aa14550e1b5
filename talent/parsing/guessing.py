"""Places the words that the lexicon does not know: as a name, a misspelling, or free text."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from rapidfuzz import fuzz, process

from inference.embeddings import Vector, embed, is_common
from inference.text import HAN_CHARACTER, fold, terms
from memory.passages import sentences_of
from memory.terms import keywords_of
from talent import fields
from talent.models import Candidate
from talent.parsing.glossary import phrases_for, programming_languages
from talent.parsing.lexicon import Lexicon
from talent.parsing.request import Request
from talent.parsing.tokens import Sense, Token, Word, at
from talent.parsing.units import key_of
from talent.search.criteria import Mentions
from talent.search.table import Table

MAX_GUESSES = 8
MAX_SENTENCES = 12
# Shorter words differ by one letter too often.
SHORTEST_MISSPELLING = 5
SPELLING_LIKENESS = 85
# For a value in another language: its least likeness, and its lead over the next.
TRANSLATION_LIKENESS, TRANSLATION_LEAD = 0.85, 0.05
# For the word that a phrase comes down to, in a sentence already known to be close.
SAME_SUBJECT = 0.7
MAX_TRANSLATED_VALUES = 300


@lru_cache(maxsize=5000)
def vector_of(text: str) -> Vector:
    return embed(text).astype(np.float16)


def alike(first: str, second: str) -> float:
    return float(vector_of(first) @ vector_of(second))


def is_wordlike(text: str) -> bool:
    """The vectors of very short texts are all much alike."""
    return len(text.encode()) >= 6


@dataclass
class Guesser:
    query: str
    table: Table
    lexicon: Lexicon
    request: Request

    def resolve(self, tokens: list[Token]) -> list[Token]:
        about_people = {
            Word.COMPARE,
            Word.DESCRIBE,
            Word.INTERVIEW,
            Word.EXCLUDE,
            Word.REMOVE,
            Word.NOT,
        }
        ways: list[Callable[[str], Sense | None]] = [self.language, self.text]
        ways += [self.misspelling, self.translation, self.meaning]
        if about_people.intersection(token.word for token in tokens):
            ways.insert(0, self.name)
        unknown = [place for place, token in enumerate(tokens) if token.word == Word.UNKNOWN]
        tokens = list(tokens)
        for place in unknown[:MAX_GUESSES]:
            if not self.join_neighbour(tokens, place):
                text = tokens[place].text(self.query)
                sense = next(filter(None, (way(text) for way in ways)), Word.UNKNOWN)
                tokens[place] = tokens[place].meaning(sense)
        return self.without_wording(tokens)

    def without_wording(self, tokens: list[Token]) -> list[Token]:
        """In "mentors juniors" and "contributes to open source", one word is the subject."""
        content = [place for place, token in enumerate(tokens) if token.word != Word.FILLER]
        for first, second in pairwise(content):
            for kept, other in ((first, second), (second, first)):
                if isinstance(
                    subject := tokens[kept].sense.criterion, Mentions
                ) and self.is_wording(tokens[other], subject):
                    tokens[other] = tokens[other].meaning(Word.FILLER)
        return tokens

    def is_wording(self, token: Token, subject: Mentions) -> bool:
        if isinstance(criterion := token.sense.criterion, Mentions):
            return not (
                criterion.evaluate(self.table).yes & ~subject.evaluate(self.table).yes
            ).any()
        return token.word == Word.VALUE and not token.sense.values and token.field == fields.TITLE

    def join_neighbour(self, tokens: list[Token], place: int) -> bool:
        """ "Mobile apps" is a phrase of the summaries, though "mobile" is a word of some titles."""
        for side in (place - 1,):
            neighbour = at(tokens, side)
            whole = tokens[place].with_(neighbour)
            if neighbour.sense.is_part and (sense := self.text(whole.text(self.query))):
                tokens[place], tokens[side] = whole.meaning(sense), neighbour.meaning(Word.FILLER)
                return True
        return False

    def name(self, text: str) -> Sense | None:
        """A first name, a surname, or the file's own id."""
        table, folded = self.table, fold(text).removesuffix("'s")
        is_chinese = bool(HAN_CHARACTER.match(folded))
        rows = [
            row
            for row, name in enumerate(self.lexicon.folded_names)
            if folded in name and (len(folded) > 1 if is_chinese else folded in name.split())
        ]
        rows += [table.external_ids.index(text)] if text in table.external_ids else []
        return Sense(Word.NAME, numbers=tuple(table.numbers[rows].tolist())) if rows else None

    def language(self, text: str) -> Sense | None:
        """One that nobody here knows. Many are also ordinary words, so it must have a capital."""
        is_known = key_of(text) in programming_languages() and not text.islower()
        return Sense(Word.VALUE, fields.SKILLS) if is_known and not self.text(text) else None

    def text(self, text: str) -> Sense | None:
        """A very common word is more likely the user's chatter than their subject."""
        for phrase in phrases_for(text) or ([] if is_common(text) else [text]):
            if terms(phrase) and self.table.mentioning(phrase).any():
                return Sense(Word.CONDITION, criterion=Mentions(phrase=phrase))
        return None

    def misspelling(self, text: str) -> Sense | None:
        key, known = key_of(text), self.lexicon.parts | self.lexicon.named
        if len(key) < SHORTEST_MISSPELLING:
            return None
        found = process.extractOne(
            key, known.keys(), scorer=fuzz.ratio, score_cutoff=SPELLING_LIKENESS
        )
        return self.assume(text, known[found[0]][0]) if found else None

    def translation(self, text: str) -> Sense | None:
        is_chinese = bool(HAN_CHARACTER.search(text))
        if not is_wordlike(text):
            return None
        foreign = [
            (len(rows), field, value)
            for field, column in self.table.choices.items()
            for value, rows in column.items()
            if field not in (fields.COUNTRY, fields.CITY, fields.LANGUAGES)
            if bool(HAN_CHARACTER.search(value)) != is_chinese and is_wordlike(value)
        ]
        commonest = sorted(foreign, reverse=True)[:MAX_TRANSLATED_VALUES]
        likeness = [(alike(value, text), f, value) for _, f, value in commonest]
        (best, field, value), (second, *_) = [*sorted(likeness, reverse=True), *[(0, "", "")] * 2][
            :2
        ]
        if best < max(TRANSLATION_LIKENESS, second + TRANSLATION_LEAD):
            return None
        return self.assume(text, Sense(Word.VALUE, field, frozenset([value])))

    def meaning(self, text: str) -> Sense | None:
        """By the pool's own word for it, if the closest text has one."""
        if not (len(self.table.terms) and is_wordlike(text) and terms(text)) or is_common(text):
            return None
        found = self.table.meaning(text)
        closest = Candidate.objects.filter(pk=found.closest).values_list("text", flat=True).first()
        sentence = max(
            sentences_of(closest or "")[:MAX_SENTENCES], key=lambda each: alike(each, text)
        )
        word = max(
            keywords_of(sentence),
            key=lambda each: alike(each, text),
            default="",
        )
        if word and alike(word, text) >= SAME_SUBJECT and (sense := self.text(word)):
            self.request.assumed.append((text, word))
            return sense
        criterion = Mentions(phrase=text, by_meaning=True)
        return Sense(Word.CONDITION, criterion=criterion) if found.alike.any() else None

    def assume(self, text: str, sense: Sense) -> Sense:
        meaning = " / ".join(sorted(sense.values)[:3]) or fields.label_of(sense.field)
        self.request.assumed.append((text, meaning))
        return sense
