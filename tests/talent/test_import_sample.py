from talent.sample import load_sample
from tests.conftest import make_user


def test_the_sample_is_loaded_once_and_is_the_same_for_everyone(user):
    pool, again, other = load_sample(user), load_sample(user), load_sample(make_user())

    mine, theirs = (list(each.candidates.values_list("name", "values")) for each in (pool, other))
    assert (again.pk, again.revision, len(dict(mine))) == (pool.pk, 1, 300)
    assert mine == theirs
    assert {"台北", "臺北"} <= set(pool.city_names["Taipei"])
    assert pool.columns["trait:Leadership"] == "number"


def test_narrowing_the_sample_by_traits_leaves_several_people(user):
    people = [person.values for person in load_sample(user).candidates.all()]

    talkers = [each for each in people if each["trait:Communication"] >= 70]
    leaders = [each for each in talkers if each["trait:Leadership"] >= 70]
    designers = [e for e in people if "Designer" in e["title"][0] and e["trait:Creativity"] >= 70]
    assert len(talkers) > len(leaders) > 10
    for group in (leaders, designers):
        assert sum(each["trait:Extraversion"] <= 30 for each in group) >= 3
