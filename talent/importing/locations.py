"""Reads where someone lives, and what they speak."""

import re
from functools import cache, lru_cache

from inference.text import HAN_CHARACTER, fold, fold_name
from talent import places
from talent.importing.cells import read_list

PART_END = re.compile(r"[,，、;；/|()（）·\n]| - ")
SURROUNDINGS = re.compile(
    r"^greater |(?: bay| metropolitan| metro)? area$| city$|市$|^\d+ | [\d-]+$"
)
ASIDE = re.compile(r"\s*[(（].*?[)）]")
LANGUAGE_BREAK = re.compile(r"/|&| and |[和及與与]")


@cache
def countries_by_region() -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for country, regions in places.REGIONS.items():
        for region in regions.split(","):
            for name in fold_name(region).rsplit(" ", 1):
                found.setdefault(name, set()).add(country)
    return found


@lru_cache(maxsize=4096)
def country_named(text: str) -> str | None:
    """Also "Hong Kong (S.A.R.)" and "Korea, Republic of"."""
    head, _, tail = ASIDE.sub("", text).partition(",")
    names = map(fold_name, (text, f"{tail} {head}", text if tail else head))
    return next(filter(None, map(places.country_names().get, names)), None)


def read_country(text: str) -> str:
    known = country_named(text) or places.countries().get(text.upper())
    return known or read_location(text)[1] or text


def city_named(text: str) -> places.City | None:
    folded = fold_name(text)
    return places.cities().get(folded) or places.cities().get(SURROUNDINGS.sub("", folded))


@lru_cache(maxsize=4096)
def read_location(text: str) -> tuple[str | None, str | None]:
    """The city and the country, as far as they are told."""
    parts = [part for piece in PART_END.split(text) for part in parted(piece.strip()) if part]
    if whole := country_named(text):
        city = city_named(text)
        return city.name if city and city.country == whole else None, whole
    # A region that shares a city's name comes after the city: "Redmond, Washington".
    cities = (city_named(p) for n, p in enumerate(parts) if not (n and regions_named(p)))
    city = next(filter(None, cities), None)
    options = next(filter(None, map(countries_meant, reversed(parts[len(parts) > 1 :]))), set())
    if city and (not options or city.country in options):
        return city.name, city.country
    local = [part for part in parts if not (country_named(part) or part[0].isdigit())]
    country = next(filter(None, map(country_named, parts)), None) if not options else None
    return next(iter(local), None), min(options) if len(options) == 1 else country


def regions_named(part: str) -> set[str]:
    return countries_by_region().get(SURROUNDINGS.sub("", fold_name(part)), set())


def countries_meant(part: str) -> set[str]:
    """ "CA" is California or Canada, and only the city can tell which."""
    country = country_named(part) or places.countries().get(part.upper())
    return regions_named(part) | ({country} if country else set())


def parted(text: str) -> list[str]:
    """Chinese addresses have no commas: 台灣台北市信義區 gives 台灣 and 台北."""
    if not HAN_CHARACTER.search(text) or country_named(text):
        return [text]
    match = chinese_address().match(fold(text))
    return [match[1] or "", text[slice(*match.span(2))]] if match else [text]


@cache
def chinese_address() -> re.Pattern[str]:
    countries, cities = (
        "|".join(map(re.escape, sorted(filter(HAN_CHARACTER.match, names), key=len, reverse=True)))
        for names in (places.country_names(), places.cities())
    )
    return re.compile(
        rf"[\d ]*({countries})?[ -]*(?:.{{0,3}}省 ?)?(.{{2,3}}县|{cities}|.{{2,3}}市|.+)"
    )


def language_named(text: str) -> str | None:
    """Also with a level beside it: "fluent English", "英文(精通)"."""
    match = any_language().search(fold(ASIDE.sub("", text)))
    return places.language_names()[match[0]] if match else None


@cache
def any_language() -> re.Pattern[str]:
    names = sorted(places.language_names(), key=len, reverse=True)
    return re.compile(rf"(?<![a-z])(?:{'|'.join(map(re.escape, names))})(?![a-z])")


def read_languages(cell: str) -> list[str]:
    text = LANGUAGE_BREAK.sub(";", ASIDE.sub("", cell)).replace(",", ";").replace("，", ";")
    found = []
    for item in read_list(text):
        named = any_language().findall(fold(item))
        found += [places.language_names()[name] for name in named] or [item]
    return found
