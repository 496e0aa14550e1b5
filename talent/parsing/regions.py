"""Groups of countries that recruiters ask for by one name."""

from functools import cache

from talent.parsing.units import phrases_in
from talent.places import countries

EU = "AT BE BG HR CY CZ DK EE FI FR DE GR HU IE IT LV LT LU MT NL PL PT RO SK SI ES SE"
EAST_ASIA = "CN HK JP KP KR MN MO TW"
SOUTHEAST_ASIA = "BN ID KH LA MM MY PH SG TH TL VN"
SOUTH_AMERICA = "AR BO BR CL CO EC GY PE PY SR UY VE"
REGIONS = {
    "the eu, eu, european union, 欧盟": EU,
    "europe, european, 欧洲": f"{EU} AD AL BA BY CH GB IS LI MC MD ME MK NO RS RU SM UA XK",
    "nordics, nordic countries, 北欧": "DK FI IS NO SE",
    "scandinavia": "DK NO SE",
    "dach, 德语区": "AT CH DE",
    "east asia, 东亚": EAST_ASIA,
    "southeast asia, 东南亚": SOUTHEAST_ASIA,
    "asia, 亚洲": f"{EAST_ASIA} {SOUTHEAST_ASIA} AE AF AM AZ BD BH BT GE IL IN IQ IR JO KG KW KZ "
    "LB LK MV NP OM PK PS QA SA SY TJ TM TR UZ YE",
    "greater china, 大中华区": "CN HK MO TW",
    "north america, 北美, 北美洲": "CA MX US",
    "south america, 南美, 南美洲": SOUTH_AMERICA,
    "latin america, latam, 拉美, 拉丁美洲": f"{SOUTH_AMERICA} CR CU DO GT HN MX NI PA SV",
}


@cache
def places_by_region() -> dict[str, frozenset[str]]:
    return {
        name: frozenset(countries()[code] for code in codes.split())
        for names, codes in REGIONS.items()
        for name in phrases_in(names)
    }
