import pytest

from tests.conftest import make_user
from tests.helpers import refusal
from tests.talent.team import browser_of, member_of, person, pool_of


@pytest.fixture
def pool(user):
    return pool_of(user, person("Ada Quill"), person("Ben Okoro"))


@pytest.fixture
def path(owner, pool):
    return f"shortlists/{owner.post(f'pools/{pool.pk}/shortlists', name='Finalists')['id']}"


def test_a_member_keeps_the_pools_shortlists(owner, pool, path):
    client = member_of(pool, owner.url)[1]
    ada, ben = pool.candidates.all()

    for candidate in (ada, ben, ben):
        client.call("PUT", f"{path}/candidates/{candidate.id}")
    client.call("DELETE", f"{path}/candidates/{ada.id}")

    assert [each["name"] for each in owner.all(f"{path}/candidates")] == ["Ben Okoro"]
    assert client.patch(path, name="Offers")["size"] == 1
    client.call("DELETE", path)
    assert owner.all(f"pools/{pool.pk}/shortlists") == []
    assert pool.candidates.count() == 2


def test_names_are_unique_in_a_pool(owner, pool, path):
    lists = f"pools/{pool.pk}/shortlists"
    other = owner.post(lists, name="Maybe")

    assert owner.request("POST", lists, {"name": "Finalists"}).status_code == 400
    renaming = owner.request("PATCH", f"shortlists/{other['id']}", {"name": "Finalists"})
    assert refusal(renaming) == (400, "VALIDATION_ERROR")


def test_nobody_from_another_pool_gets_on_a_list(owner, user, pool, path):
    stranger = pool_of(user, person("Cleo Marsh")).candidates.get()
    body = {"name": "Maybe", "candidate_id": stranger.id}

    adding = owner.request("PUT", f"{path}/candidates/{stranger.id}")
    creating = owner.request("POST", f"pools/{pool.pk}/shortlists", body)

    assert refusal(adding) == refusal(creating) == (404, "CANDIDATE_NOT_FOUND")
    assert pool.shortlists.count() == 1


def test_strangers_find_nothing(outsider, pool, path):
    entry = f"{path}/candidates/{pool.candidates.first().id}"
    for method, each in [
        *[("GET", path), ("PATCH", path), ("DELETE", path), ("PUT", entry), ("DELETE", entry)],
        *[("GET", f"{path}/candidates"), ("GET", f"{path}/export.csv")],
        *[("GET", f"pools/{pool.pk}/shortlists"), ("POST", f"pools/{pool.pk}/shortlists")],
    ]:
        assert refusal(outsider.request(method, each, {"name": "Mine"}))[0] == 404
    assert browser_of(make_user()).get(f"/talent/{path}").status_code == 404
