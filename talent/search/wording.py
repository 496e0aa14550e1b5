"""Criteria and candidates' values, in the user's language."""

from typing import Any

from django.utils.text import Truncator
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from inference.text import terms
from memory.passages import sentences_of
from talent import fields, places
from talent.models import Candidate
from talent.search.criteria import AllOf, AnyOf, Criterion, Has, Mentions, NoneOf, People, Range
from talent.search.state import Filter, Result, Sort
from talent.search.table import Table

MAX_LISTED = 4
MAX_EXCERPT = 160


def figure_text(field: str, figure: float) -> str:
    if field == fields.EDUCATION and figure in fields.LEVELS:
        return str(fields.LEVELS[int(figure)])
    return f"{figure:,.2f}".rstrip("0").rstrip(".")


def localised(field: str, value: str) -> str:
    is_stored_in_english = field in (fields.CITY, fields.COUNTRY, fields.LANGUAGES)
    return places.local_names(get_language()).get(value, value) if is_stored_in_english else value


def value_text(field: str, value: Any) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, list):
        return ", ".join(localised(field, each) for each in value)
    return value if isinstance(value, str) else figure_text(field, value)


def filter_text(each: Filter, table: Table) -> str:
    text = criterion_text(each.criterion, table)
    return text if each.is_required else _("Nice to have: %s") % text


def sort_text(sort: Sort) -> str:
    sentence = _("%s, highest first") if sort.is_descending else _("%s, lowest first")
    return sentence % fields.label_of(sort.field)


def criterion_text(criterion: Criterion, table: Table, *, is_inner: bool = False) -> str:
    """It names nobody, since it is kept in logs that outlive an erased candidate."""
    match criterion:
        case Has(field=field, values=values, words=words):
            listed = (
                " / ".join(localised(field, each) for each in values)
                if 0 < len(values) <= MAX_LISTED
                else words
            )
            return f"{fields.label_of(field)}: {listed}"
        case Range():
            return range_text(criterion, table)
        case Mentions(phrase=phrase, by_meaning=by_meaning):
            return (_("Roughly about “%s”") if by_meaning else _("Mentions “%s”")) % phrase
        case People(numbers=numbers, reason=reason):
            labels = {
                "named": _("Chosen people (%s)"),
                "top": _("Top %s"),
                "earlier": _("Earlier matches (%s)"),
            }
            return labels[reason] % len(numbers)
    parts = [criterion_text(part, table, is_inner=True) for part in criterion.parts]
    # "Country: France or Spain", with the label once.
    label = f"{fields.label_of(criterion.field)}: "
    parts[1:] = [part.removeprefix(label) for part in parts[1:]]
    text = (_(" and ") if isinstance(criterion, AllOf) else _(" or ")).join(parts)
    if isinstance(criterion, NoneOf):
        return _("Not (%s)") % text
    return f"({text})" if is_inner and isinstance(criterion, AllOf | AnyOf) else text


def subject_text(subject: Criterion | str, table: Table) -> str:
    return fields.label_of(subject) if isinstance(subject, str) else criterion_text(subject, table)


def range_text(criterion: Range, table: Table) -> str:
    field, label = criterion.field, fields.label_of(criterion.field)
    if table.kinds.get(field) == fields.Kind.FLAG:
        return f"{label}: {value_text(field, bool(criterion.low))}"
    low, high = (
        None if bound is None else figure_text(field, bound)
        for bound in (criterion.low, criterion.high)
    )
    if low and high:
        return f"{label}: {low}" if low == high else f"{label}: {low}–{high}"
    above, below = "><" if criterion.is_strict else "≥≤"
    return f"{label} {above} {low}" if low else f"{label} {below} {high}"


def evidence_text(criterion: Criterion, candidate: Candidate) -> str:
    """The candidate's own values that decide the criterion."""
    found = (leaf_evidence(leaf, candidate, criterion) for leaf in criterion.leaves())
    return "; ".join(dict.fromkeys(filter(None, found)))


def leaf_evidence(leaf: Criterion, candidate: Candidate, whole: Criterion) -> str:
    if isinstance(leaf, Mentions):
        return excerpt(candidate, leaf)
    if (value := candidate.values.get(leaf.field)) is None:
        return ""
    if isinstance(leaf, Has) and not isinstance(whole, NoneOf):
        value = [each for each in value if each in leaf.values]
    return f"{fields.label_of(leaf.field)}: {value_text(leaf.field, value)}" if value != [] else ""


def excerpt(candidate: Candidate, criterion: Mentions) -> str:
    wanted = set(terms(criterion.phrase))
    texts = [candidate.text, *(v for v in candidate.values.values() if isinstance(v, str))]
    sentences = [each.strip() for text in texts for each in sentences_of(text) if each.strip()]
    best = max(sentences, key=lambda each: len(wanted.intersection(terms(each))), default="")
    return best and f"“{Truncator(best).chars(MAX_EXCERPT)}”"


def headline(candidate: Candidate) -> str:
    values = candidate.values
    parts = [
        value_text(key, values.get(key, [])[:2])
        for key in (fields.TITLE, fields.CITY, fields.COUNTRY)
    ]
    return " · ".join(dict.fromkeys(filter(None, parts)))


def quoted(phrases: list[str]) -> str:
    return ", ".join(f"“{phrase}”" for phrase in phrases)


def result_text(result: Result) -> str:
    labels = "; ".join(filter_text(each, result.table) for each in result.state.filters)
    counts = {"total": result.total, "size": len(result.table), "filters": labels}
    sentence = (
        _("%(total)s of %(size)s match: %(filters)s.") if labels else _("Everyone: %(total)s.")
    )
    order = _("Sorted by %s.") % sort_text(result.state.sort) if result.state.sort else ""
    return f"{sentence % counts} {order}".strip()


def next_steps(result: Result) -> list[str]:
    """Each can be sent as it is."""
    steps = [_("Tell me about the first one"), _("Interview questions for the first one")]
    if result.total > 1:
        steps.append(_("Compare the first two"))
    if result.total > 2 and fields.YEARS in result.table.figures and not result.state.sort:
        steps.append(_("Sort by experience"))
    return steps
