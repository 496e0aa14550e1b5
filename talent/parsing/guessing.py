"""Places the words that the lexicon does not know: as a name, a misspelling, or free text."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from rapidfuzz import fuzz, process

from inference.embeddings import is_common
from inference.text import HAN_CHARACTER, fold, terms
from talent import fields
from talent.parsing.glossary import phrases_for, programming_languages
from talent.parsing.intents import PEOPLE_INTENTS, REJECTING
from talent.parsing.lexicon import Lexicon
from talent.parsing.likeness import is_wordlike, translated_value, word_for
from talent.parsing.request import Request
from talent.parsing.tokens import Sense, Token, Word, at
from talent.parsing.units import key_of
from talent.search.criteria import Criterion, Mentions
from talent.search.table import Table

MAX_GUESSES = 8
# Shorter words differ by one letter too often.
SHORTEST_MISSPELLING = 5
SPELLING_LIKENESS = 85
ABOUT_PEOPLE = (*PEOPLE_INTENTS, *REJECTING, Word.NOT)


@lru_cache(maxsize=20_000)
def terms_of(value: str) -> frozenset[str]:
    return frozenset(terms(value))


@dataclass
class Guesser:
    query: str
    table: Table
    lexicon: Lexicon
    request: Request

    def resolve(self, tokens: list[Token]) -> list[Token]:
        ways = [
            self.language,
            self.part_of_skill,
            self.text,
            self.misspelling,
            self.translation,
            self.meaning,
        ]
        if any(token.word in ABOUT_PEOPLE for token in tokens):
            ways.insert(0, self.name)
        tokens = list(tokens)
        unknown = [place for place, token in enumerate(tokens) if token.word == Word.UNKNOWN]
        for place in unknown[:MAX_GUESSES]:
            token, before = tokens[place], at(tokens, place - 1)
            # "Mobile apps" is a phrase of the summaries, though "mobile" is a word of some titles.
            if before.sense.is_part and (sense := self.text(token.with_(before).text(self.query))):
                tokens[place - 1] = before.meaning(Word.FILLER)
            else:
                sense = next(filter(None, (way(token.text(self.query)) for way in ways)), None)
            tokens[place] = token.meaning(sense or Word.UNKNOWN)
        return self.without_wording(tokens)

    def without_wording(self, tokens: list[Token]) -> list[Token]:
        """In "mentors juniors" and "maintains open source", one word is the subject."""
        content = [place for place, token in enumerate(tokens) if token.word != Word.FILLER]
        for pair in pairwise(content):
            for kept, other in (pair, pair[::-1]):
                subject = tokens[kept].criterion
                if subject and self.is_wording(tokens[other], subject):
                    tokens[other] = tokens[other].meaning(Word.FILLER)
        return tokens

    def is_wording(self, token: Token, subject: Criterion) -> bool:
        if token.criterion is None:
            return token.is_value(fields.TITLE) and not token.sense.values
        own, broader = (each.evaluate(self.table).yes for each in (token.criterion, subject))
        return not (own & ~broader).any()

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

    def part_of_skill(self, text: str) -> Sense | None:
        """ "Tax" for "Tax Filing"."""
        words = set(terms(text))
        skills = self.table.choices.get(fields.SKILLS, {}) if words and len(text) > 1 else {}
        holders = frozenset(skill for skill in skills if words <= terms_of(skill))
        if not holders or is_common(text) or self.text(text):
            return None
        return self.assume(text, Sense(Word.VALUE, fields.SKILLS, holders))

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
        found = translated_value(text, self.table)
        return found and self.assume(text, Sense(Word.VALUE, found[0], frozenset(found[1:])))

    def meaning(self, text: str) -> Sense | None:
        if not (len(self.table.terms) and is_wordlike(text) and terms(text)) or is_common(text):
            return None
        alike, closest = self.table.meaning(text)
        if closest and (word := word_for(text, closest)) and (sense := self.text(word)):
            self.request.assumed.append((text, word))
            return sense
        criterion = Mentions(phrase=text, by_meaning=True)
        return Sense(Word.CONDITION, criterion=criterion) if alike.any() else None

    def assume(self, text: str, sense: Sense) -> Sense:
        meaning = " / ".join(sorted(sense.values)[:3]) or fields.label_of(sense.field)
        self.request.assumed.append((text, meaning))
        return sense
