import pytest

from inference.text import fold
from talent import fields, places
from talent.education import level_of
from talent.importing.locations import read_location
from talent.importing.numbers import decimal_mark_in, read_number, read_years
from talent.importing.protected import is_protected_header, without_protected


@pytest.mark.parametrize(
    ("text", "number"),
    {
        "80k": 80_000,
        "$80,000": 80_000,
        "NT$ 1,200,000": 1_200_000,
        "80 000 €": 80_000,
        "1.234,5": 1234.5,
        "12,00,000": 1_200_000,
        "3,5": 3.5,
        "2e+06": 2_000_000,
        "8.5萬": 85_000,
        "8萬5": 85_000,
        "月薪六萬元": 60_000,
        "120K/yr": 120_000,
        "８５分": 85,
    }.items(),
)
def test_numbers(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize("text", ["80.000", "80-100k", "1,2,3", "lots", "1e99", "under 50k", "萬"])
def test_what_is_not_plainly_one_number_is_refused(text):
    with pytest.raises(ValueError, match="number"):
        read_number(text)


def test_a_columns_other_values_settle_its_decimal_mark():
    assert read_number("80.000", decimal_mark_in(["80.000", "1.250.000"])) == 80_000
    assert read_number("1.125", decimal_mark_in(["1.125", "2.5"])) == 1.125


@pytest.mark.parametrize(
    ("text", "years"),
    {"5+ years": 5, "十二年": 12, "3-5年": 3, "18 months": 1.5, "兩年半": 2.5, "應屆": 0}.items(),
)
def test_years(text, years):
    assert read_years(text) == years


@pytest.mark.parametrize(
    ("text", "city", "country"),
    [
        ("München", "Munich", "Germany"),
        ("Greater Seattle Area", "Seattle", "United States"),
        ("San Francisco, CA", "San Francisco", "United States"),
        ("Toronto, CA", "Toronto", "Canada"),
        ("Kitchener, CA", "Kitchener", None),
        ("London, Ontario", "London", "Canada"),
        ("Redmond, Washington, United States", "Redmond", "United States"),
        ("Atlanta, Georgia", "Atlanta", "United States"),
        ("Germany, Ulm", "Ulm", "Germany"),
        ("Springfield", "Springfield", None),
        ("臺灣新北市板橋區", "New Taipei", "Taiwan"),
        ("广东省深圳市", "Shenzhen", "China"),
        ("美國 紐約", "New York", "United States"),
        ("Korea, Republic of", None, "South Korea"),
    ],
)
def test_locations(text, city, country):
    assert read_location(text) == (city, country)


def test_names_of_countries_and_languages():
    assert {places.country_names()[fold(name)] for name in ("USA", "美國", "us")} == {
        "United States"
    }
    assert {places.language_names()[fold(name)] for name in ("國語", "Mandarin")} == {"Chinese"}
    assert not {"in", "it", "de"} & {*places.country_names(), *places.language_names()}


@pytest.mark.parametrize(
    ("text", "level"),
    {
        "B.Sc. and MBA": fields.MASTER,
        "副學士": fields.ASSOCIATE,
        "大學肄業": fields.SOME_COLLEGE,
        "台灣大學 博士": fields.DOCTOR,
        "Certified Scrum Master": None,
    }.items(),
)
def test_levels_of_education(text, level):
    assert level_of(text) == level


@pytest.mark.parametrize(
    "header", ["Age", "birth_year", "MaritalStatus", "星座", "身分證字號", "Health"]
)
def test_protected_headers(header):
    assert is_protected_header(header)


@pytest.mark.parametrize(
    "header", ["Manager", "Average", "Photoshop", "Health care years", "生產管理"]
)
def test_lawful_headers(header):
    assert not is_protected_header(header)


@pytest.mark.parametrize(
    ("text", "left"),
    {
        "男 | 28歲 | 台北": " 台北",
        "Gender\nFemale\nSkills": "Skills",
        "Date of birth: 1990-01-02\nPython": "Python",
        "我已婚，育有二子。熟悉 Python。": "熟悉 Python。",
        "Religion\tNone\nGo": "Go",
    }.items(),
)
def test_protected_statements_are_removed(text, left):
    assert without_protected(text) == left


@pytest.mark.parametrize(
    "text",
    [
        "Fixed a race condition in single sign-on.",
        "Tools: Gemini, Black, MS Office",
        "Built mental health apps for children.",
        "負責 3 年生產線管理。",
    ],
)
def test_ordinary_sentences_are_kept(text):
    assert without_protected(text) == text
