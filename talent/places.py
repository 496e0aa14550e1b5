"""Countries, cities and spoken languages, by what they are called in any of our languages."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from babel import Locale
from babel.core import get_global
from babel.languages import get_official_languages

from inference.text import fold_name, in_both_scripts, language_of

LOCALES = ("en", "zh_Hant", "zh_Hans", "zh_Hant_HK")
NOT_COUNTRIES = {"EU", "EZ", "QO", "UN", "XA", "XB", "ZZ"}
COUNTRY_ALIASES = {
    "AE": "UAE, 阿聯, 阿聯酋",
    "AU": "澳洲",
    "CD": "Democratic Republic of the Congo, DR Congo",
    "CG": "Republic of the Congo",
    "CI": "Ivory Coast",
    "CN": "PRC, People's Republic of China, Mainland China, 中國大陸, 大陸, 中華人民共和國",
    "CZ": "Czech Republic",
    "DE": "Deutschland",
    "GB": "UK, U.K., Great Britain, Britain, England, Scotland, Wales, 英格蘭, 蘇格蘭",
    "HK": "Hong Kong, Hong Kong SAR, 香港",
    "ID": "印尼",
    "KR": "Korea, Republic of Korea, 韓國, 南韓",
    "LA": "Lao People's Democratic Republic",
    "MD": "Republic of Moldova",
    "MK": "Macedonia",
    "MM": "Myanmar, Burma",
    "MO": "Macao, Macau, 澳門",
    "NL": "Holland",
    "PS": "Palestine, 巴勒斯坦",
    "RU": "Russian Federation, 俄國",
    "SY": "Syrian Arab Republic",
    "TR": "Turkey, Turkiye",
    "TW": "臺灣, Republic of China, 中華民國",
    "TZ": "United Republic of Tanzania",
    "US": "US, USA, U.S., U.S.A., United States of America, America",
    "VN": "Viet Nam",
}
LANGUAGE_ALIASES = {
    "bn": "Bengali",
    "fa": "Farsi",
    "fil": "Tagalog",
    "hak": "Hakka, 客語, 客家話",
    "nan": "Taiwanese, Hokkien, Taiwanese Hokkien, 台語, 臺語, 閩南話",
    "yue": "廣東話, 粵語",
    "zh": "Mandarin, Mandarin Chinese, Putonghua, 中文, 國語, 普通話, 華語, 漢語",
}
REGIONS = {
    "United States": """Alabama AL, Alaska AK, Arizona AZ, Arkansas AR, California CA, Colorado CO,
        Connecticut CT, Delaware DE, Florida FL, Georgia GA, Hawaii HI, Idaho ID, Illinois IL,
        Indiana IN, Iowa IA, Kansas KS, Kentucky KY, Louisiana LA, Maine ME, Maryland MD,
        Massachusetts MA, Michigan MI, Minnesota MN, Mississippi MS, Missouri MO, Montana MT,
        Nebraska NE, Nevada NV, New Hampshire NH, New Jersey NJ, New Mexico NM, New York NY,
        North Carolina NC, North Dakota ND, Ohio OH, Oklahoma OK, Oregon OR, Pennsylvania PA,
        Rhode Island RI, South Carolina SC, South Dakota SD, Tennessee TN, Texas TX, Utah UT,
        Vermont VT, Virginia VA, Washington WA, West Virginia WV, Wisconsin WI, Wyoming WY""",
    "Canada": "Alberta AB, British Columbia BC, Manitoba MB, Nova Scotia NS, Ontario ON, Quebec QC",
    "Australia": "New South Wales NSW, Queensland QLD, Victoria VIC, Western Australia WA",
}
STATES = {
    code: name
    for regions in REGIONS.values()
    for name, code in (region.strip().rsplit(" ", 1) for region in regions.split(","))
}
LOCALE_OF = {"zh-hant": "zh_Hant", "zh-hans": "zh_Hans"}


class City(NamedTuple):
    name: str
    country: str
    other_names: frozenset[str]


@cache
def countries() -> dict[str, str]:
    """English names, by ISO code."""
    named = Locale("en").territories.items()
    return {code: name for code, name in named if code.isalpha() and code not in NOT_COUNTRIES}


@cache
def country_names() -> dict[str, str]:
    """English names, by every folded name."""
    known: dict[str, str] = {}
    for code, english in countries().items():
        names = [Locale.parse(locale).territories.get(code, english) for locale in LOCALES]
        names += [english.replace("&", "and"), english.replace("&", "and").replace("St.", "Saint")]
        names += COUNTRY_ALIASES.get(code, english).split(", ")
        known |= dict.fromkeys(map(fold_name, names), english)
    return known


@cache
def language_names() -> dict[str, str]:
    """English names, by every folded name. Babel's rarer languages read as ordinary words."""
    official = {
        tag.partition("_")[0]
        for country in countries()
        for tag in get_official_languages(country, regional=True, de_facto=True)
    }
    known: dict[str, str] = {}
    for code, english in sorted(Locale("en").languages.items()):
        if (code in official and len(code) == 2) or code in LANGUAGE_ALIASES:
            names = [Locale.parse(locale).languages.get(code, english) for locale in LOCALES]
            names += [re.sub("[文語语]$", end, name) for name in names for end in "文語"]
            names += LANGUAGE_ALIASES.get(code, english).split(", ")
            known |= dict.fromkeys(map(fold_name, names), english)
    return known


@cache
def cities() -> dict[str, City]:
    """The well-known ones, by every folded name."""
    known: dict[str, City] = {}
    for code, names in (*time_zone_cities(), *listed_cities()):
        spellings = {spelling for name in names for spelling in in_both_scripts(name)}
        if earlier := known.get(fold_name(names[0])):
            spellings |= earlier.other_names
        city = City(names[0], countries()[code], frozenset(spellings - {names[0]}))
        known |= dict.fromkeys(map(fold_name, spellings), city)
    return known


def time_zone_cities() -> Iterator[tuple[str, list[str]]]:
    zone_names = [Locale.parse(locale).time_zones for locale in LOCALES]
    for zone, code in get_global("zone_territories").items():
        if code in countries() and zone.count("/") == 1 and not zone.startswith("Antarctica"):
            plain = zone.partition("/")[2].replace("_", " ")
            yield code, [names.get(zone, {}).get("city", plain) for names in zone_names]


def listed_cities() -> Iterator[tuple[str, list[str]]]:
    for line in files("talent").joinpath("data/cities.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            code, _, listed = line.partition(": ")
            yield from ((code, city.split("/")) for city in listed.split(", "))


@cache
def local_names(language: str) -> dict[str, str]:
    """Of countries, cities and languages, by their English names."""
    if language not in LOCALE_OF:
        return {}
    english, local = Locale("en"), Locale.parse(LOCALE_OF[language])
    names = {name: local.languages.get(code, name) for code, name in english.languages.items()}
    names |= {name: local.territories.get(code, name) for code, name in countries().items()}
    for city in cities().values():
        own = (n for n in sorted(city.other_names) if language_of(n, fallback=language) == language)
        names.setdefault(city.name, next(own, city.name))
    return names
