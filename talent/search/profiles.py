"""Describes and compares candidates, and draws interview questions from what is known of them."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _

from talent import fields
from talent.models import Candidate
from talent.search.outcome import Match
from talent.search.wording import value_text

MAX_OF_A_KIND = 2
SEASONED_YEARS = 5
WEAK_TRAIT = 50


def details_of(candidates: Sequence[Candidate]) -> list[dict[str, Any]]:
    """A row for each field that any of them has, the standard ones first."""
    held = {key for candidate in candidates for key in candidate.values}
    # The degree is the same thing in the file's own words.
    held -= {fields.EDUCATION} if fields.DEGREE in held else set()
    others = sorted(
        held - fields.STANDARD.keys(), key=lambda key: (key.startswith(fields.EXTRA), key)
    )
    return [
        {
            "field": key,
            "label": fields.label_of(key),
            "values": [value_text(key, each.values.get(key, "")) for each in candidates],
        }
        for key in [*fields.STANDARD, *others]
        if key in held
    ]


def questions_for(match: Match) -> list[str]:
    closing = _("What would you want to have achieved after a year in this job?")
    return [*on_strengths(match), *on_gaps(match), closing]


def traits_of(candidate: Candidate) -> list[dict[str, Any]]:
    """The strongest first."""
    scores = [
        {"trait": fields.label_of(key), "score": value_text(key, value), "value": value}
        for key, value in candidate.values.items()
        if key.startswith(fields.TRAIT)
    ]
    return sorted(scores, key=lambda each: -each["value"])


def on_strengths(match: Match) -> Iterator[str]:
    values = match.candidate.values
    # The skills that were searched for come first.
    skills = sorted(values.get(fields.SKILLS, []), key=lambda skill: skill not in match.reason)
    forms = [
        _("Tell me about the hardest problem that you have solved with %s. What would you change?"),
        _("How would you bring a new colleague up to speed on %s?"),
    ]
    yield from (form % skill for form, skill in zip(forms, skills, strict=False))
    if (years := values.get(fields.YEARS)) is not None:
        form = (
            _("In your %s years of experience, which decision of yours had the widest effect?")
            if years >= SEASONED_YEARS
            else _("With %s years of experience, what have you learned fastest, and how?")
        )
        yield form % value_text(fields.YEARS, years)
    for trait in traits_of(match.candidate)[:MAX_OF_A_KIND]:
        if trait["value"] >= fields.HIGH:
            yield _("%(trait)s is a strength (%(score)s). When did it change an outcome?") % trait


def on_gaps(match: Match) -> Iterator[str]:
    for each in [each for each in match.evidence if not each.is_met][:MAX_OF_A_KIND]:
        yield _("Your profile does not show “%s”. What comes closest?") % each.criterion
    for trait in traits_of(match.candidate)[::-1][:MAX_OF_A_KIND]:
        if trait["value"] < WEAK_TRAIT:
            yield (
                _("%(trait)s scored lower (%(score)s). When was it needed, and what did you do?")
                % trait
            )
    if fields.YEARS not in match.candidate.values:
        yield _("Walk me through your experience so far.")
