"""A shortlist as something for others to discuss: names and fields, and no résumé or contact."""

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from conversations.materials import Material
from core.errors import InvalidInputError
from core.models import User
from talent import fields
from talent.access import pools_of
from talent.models import Candidate, Shortlist
from talent.search.wording import value_text

MAX_CANDIDATES = 30
MAX_VALUE_LENGTH = 200


def shortlists_of(user: User) -> dict[str, str]:
    return dict(Shortlist.objects.filter(pool__in=pools_of(user)).values_list("pk", "name"))


def material_of(shortlist: Shortlist) -> Material:
    people = list(shortlist.candidates.defer("text", "terms")[: MAX_CANDIDATES + 1])
    if not 0 < len(people) <= MAX_CANDIDATES:
        raise InvalidInputError(_("A shortlist to discuss needs 1 to %s people.") % MAX_CANDIDATES)
    return Material(shortlist.name, shortlist.pool_id, {each.id: line_of(each) for each in people})


def line_of(candidate: Candidate) -> str:
    values = candidate.values
    keys = [key for key in fields.STANDARD if key in values]
    keys += [key for key in values if key.startswith(fields.TRAIT)]
    facts = [f"{fields.label_of(key)}: {value_text(key, values[key])}" for key in keys]
    return "; ".join(
        Truncator(part).chars(MAX_VALUE_LENGTH) for part in [candidate.display_name, *facts]
    )
