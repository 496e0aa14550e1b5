"""Decides whether an imported person is one that the pool already has."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from inference.text import fold_name
from talent.models import Candidate, Pool

# In order of trust.
KEYS = ("external_id", "email", "url", "fingerprint")
# A number's last digits are the same with or without its country code.
PHONE_DIGITS = 9


def digest(*parts: object) -> str:
    return hashlib.blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=16).hexdigest()


def layout_of(headers: Sequence[str]) -> str:
    """Files with the same columns are taken to share their ids."""
    return digest(sorted(map(fold_name, headers)))[:16]


def digits_of(phone: str) -> str:
    return re.sub(r"\D", "", phone)[-PHONE_DIGITS:]


def fingerprint_of(person: Candidate) -> str:
    """Of their phone number, or else of all that is known of them."""
    if len(digits := digits_of(person.phone)) >= 7:
        return digest(digits)
    return digest(
        person.external_id, person.name, person.email, person.url, person.values, person.text
    )


def agree(one: str, other: str) -> bool | None:
    """None where either is unknown."""
    return fold_name(one) == fold_name(other) if one and other else None


def is_same(key: str, new: Candidate, known: Candidate) -> bool:
    """Whether two who share this key are one person."""
    names, emails = agree(new.name, known.name), agree(new.email, known.email)
    same_layout = new.layout == known.layout
    if key == "external_id":
        # Any file can have a row 1, so something else must bear it out.
        phones = agree(digits_of(new.phone), digits_of(known.phone))
        signs = {names, emails, phones, agree(new.url, known.url)}
        if same_layout:
            return True in signs or False not in signs
        return emails is not False and (True in signs or new.values == known.values != {})
    if key == "email":
        listed_apart = same_layout and agree(new.external_id, known.external_id) is False
        return not (listed_apart and names is False)
    # Colleagues can share a switchboard or a website.
    return names is not False and (names is True or emails is not False)


class Directory:
    """Those in a pool who share a key with any of some newcomers."""

    def __init__(self, pool: Pool, newcomers: Sequence[Candidate]) -> None:
        self.people: defaultdict[tuple[str, str], list[Candidate]] = defaultdict(list)
        found: dict[int, Candidate] = {}
        for key in KEYS:
            wanted = {getattr(person, key) for person in newcomers} - {""}
            # Told the pool, Postgres reads all of it while its statistics say that it is empty.
            sharing = Candidate.objects.filter(**{f"{key}__in": wanted}).order_by()
            ours = {pk for pk, pool_id in sharing.values_list("pk", "pool") if pool_id == pool.pk}
            if unseen := ours - found.keys():
                found |= Candidate.objects.order_by().in_bulk(unseen)
        for number in sorted(found):
            self.add(found[number])

    def add(self, person: Candidate) -> None:
        for key in keys_of(person):
            self.people[key].append(person)

    def find(self, new: Candidate) -> Candidate | None:
        for key in keys_of(new):
            for known in self.people[key]:
                if is_same(key[0], new, known):
                    return known
        return None


def keys_of(person: Candidate) -> Iterator[tuple[str, str]]:
    return ((key, value) for key in KEYS if (value := getattr(person, key)))
