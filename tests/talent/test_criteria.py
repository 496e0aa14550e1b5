import sqlite3

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from talent.models import Pool
from talent.parsing.grammar_words import GRAMMAR
from talent.parsing.units import phrases_in
from talent.sample import load_sample
from talent.search import sessions
from talent.search.criteria import AllOf, AnyOf, Has, NoneOf, Range
from talent.search.table import Table
from tests.conftest import make_user

ROWS = [(city, years) for city in ("Oslo", "Lima", None) for years in (1, 5, 9, None)]
LEAVES = st.one_of(
    st.sampled_from(["Oslo", "Lima", "Kyoto"]).map(
        lambda city: (Has(field="city", values=(city,)), f"city = '{city}'")
    ),
    st.integers(0, 10).map(lambda n: (Range(field="years", low=n), f"years >= {n}")),
    st.integers(0, 10).map(
        lambda n: (Range(field="years", high=n, is_strict=True), f"years < {n}")
    ),
)
FORMS = {AllOf: "({} AND {})", AnyOf: "({} OR {})", NoneOf: "NOT ({} OR {})"}


def compounds(parts):
    def build(kind, left, right):
        return kind(parts=(left[0], right[0])), FORMS[kind].format(left[1], right[1])

    return st.builds(build, st.sampled_from(list(FORMS)), parts, parts)


@pytest.fixture(scope="module")
def table():
    pool = Pool.objects.create(owner=make_user(), columns={"city": "choice", "years": "number"})
    for city, years in ROWS:
        values = {"city": city and [city], "years": years}
        pool.candidates.create(values={key: value for key, value in values.items() if value})
    return Table(pool)


@given(st.recursive(LEAVES, compounds, max_leaves=8))
def test_criteria_agree_with_sql_missing_values_and_all(table, pair):
    criterion, where = pair
    database = sqlite3.connect(":memory:")
    database.execute("CREATE TABLE candidate (city, years)")
    database.executemany("INSERT INTO candidate VALUES (?, ?)", ROWS)

    verdicts = database.execute(f"SELECT ({where}) IS TRUE FROM candidate").fetchall()

    assert criterion.evaluate(table).yes.tolist() == [bool(verdict) for [verdict] in verdicts]


@pytest.fixture(scope="module")
def recruiter():
    load_sample(user := make_user())
    return user


PHRASES = [phrases_in(words)[0] for words, _sense in GRAMMAR] + phrases_in(
    """Python, Taipei, designers, leadership, salary, experience, 5, 80k, 三年, 十萬五,
    master's, women, age, first, last, #0, zorblax, 從中, 的,
    不, remote, -, 9999999999999999999, 十十, 二零二"""
)


@settings(max_examples=100)
@given(st.lists(st.sampled_from([*PHRASES, ","]), min_size=1, max_size=9).map(" ".join))
def test_any_words_get_an_answer_and_narrowing_only_narrows(recruiter, query):
    before = sessions.search(recruiter, "find people with strong communication", "key", limit=1000)

    after = sessions.search(recruiter, query, "key", limit=1000)

    assert after.understanding
    if after.intent in ("filter_from_current", "exclude"):
        found, earlier = ({match.candidate for match in each.matches} for each in (after, before))
        assert found <= earlier
