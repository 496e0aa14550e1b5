import pytest
from django.contrib.admin.utils import quote

from talent.models import Pool, Session
from tests.conftest import make_user
from tests.helpers import refusal
from tests.talent.team import browser_of, member_of, person, pool_of


@pytest.fixture
def pool(user):
    return pool_of(user, person("Ada Quill"), person("Ben Okoro", years=9))


def test_creating_listing_renaming_and_deleting(owner, pool):
    created = owner.post("pools", name="Designers")
    assert [(each["name"], each["size"]) for each in owner.all("pools")] == [
        ("Engineers", 2),
        ("Designers", 0),
    ]

    assert owner.patch(f"pools/{created['id']}", name="Artists")["name"] == "Artists"
    owner.call("DELETE", f"pools/{pool.pk}")

    assert [each["name"] for each in owner.all("pools")] == ["Artists"]


def test_candidates_are_listed_and_read(owner, pool):
    first, second = owner.all(f"pools/{pool.pk}/candidates?limit=1")

    assert (first["name"], second["values"]["years"]) == ("Ada Quill", 9)
    assert owner.call("GET", f"candidates/{first['id']}") == first


def test_members_are_added_by_name_in_any_case(owner, user, pool):
    path, colleague = f"pools/{pool.pk}/members", make_user()

    owner.post(path, username=colleague.username.upper())

    assert owner.all(path) == [{"username": colleague.username}]
    for username in ("nobody at all", user.username):
        assert owner.request("POST", path, {"username": username}).status_code == 400


@pytest.mark.parametrize("leaves", [True, False])
def test_a_member_who_goes_loses_their_sessions_but_stays_in_the_log(owner, pool, leaves):
    member, client = member_of(pool, owner.url)
    client.post("search", query="Python", pool_id=pool.pk)

    (client if leaves else owner).call("DELETE", f"pools/{pool.pk}/members/{member.username}")

    assert not Session.objects.filter(user=member).exists()
    assert client.all("pools") == []
    [logged] = owner.all(f"pools/{pool.pk}/log")
    assert (logged["user"], logged["query"], logged["total"]) == (member.username, "Python", 2)


def test_the_owners_actions_are_closed_to_members_and_hidden_from_strangers(owner, outsider, pool):
    client, other = member_of(pool, owner.url)[1], member_of(pool, owner.url)[0]
    for method, path in [
        ("PATCH", f"pools/{pool.pk}"),
        ("DELETE", f"pools/{pool.pk}"),
        ("GET", f"pools/{pool.pk}/log"),
        ("POST", f"pools/{pool.pk}/members"),
        ("DELETE", f"pools/{pool.pk}/members/{other.username}"),
        ("DELETE", f"candidates/{pool.candidates.first().id}"),
    ]:
        assert refusal(client.request(method, path, {})) == (403, "PERMISSION_DENIED")
        assert refusal(outsider.request(method, path, {}))[0] == 404


def test_members_read_what_strangers_cannot_find(owner, outsider, pool):
    member, client = member_of(pool, owner.url)
    own, candidate = f"pools/{pool.pk}", f"candidates/{pool.candidates.first().id}"
    for path in (own, f"{own}/members", f"{own}/candidates", candidate):
        assert client.request("GET", path).ok
        assert refusal(outsider.request("GET", path))[0] == 404
    for page in (f"/talent/{own}", f"/talent/{candidate}", f"/talent?pool_id={pool.pk}"):
        assert browser_of(member).get(page).status_code == 200
        assert browser_of(make_user()).get(page).status_code == 404


def test_only_the_owner_sees_the_log_on_the_page(owner, user, pool):
    owner.post("search", query="Python or Elixir", pool_id=pool.pk)
    member, page = member_of(pool, owner.url)[0], f"/talent/pools/{pool.pk}"

    assert "Python or Elixir" in browser_of(user).get(page).text
    assert "Python or Elixir" not in browser_of(member).get(page).text


def test_the_panel_shows_only_ones_own_search(owner, user, pool):
    key = owner.post("search", query="Python", pool_id=pool.pk)["session_id"]
    member, page = member_of(pool, owner.url)[0], f"/talent/panel?session_id={key}"

    assert "Ada Quill" in browser_of(user).get(page).text
    assert browser_of(member).get(page).text == ""


def test_an_admin_deletes_a_pool_without_seeing_who_is_in_it(admin, pool):
    page = f"/admin/talent/pool/{quote(pool.pk)}/delete/"
    assert "Ada" not in admin.get(page).text

    admin.post(page, {"post": "yes"})

    assert not Pool.objects.filter(pk=pool.pk).exists()
