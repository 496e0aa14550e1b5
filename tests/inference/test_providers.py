from django.db import connection

from harness.scripted_model import Refusal
from inference.builtin import progress
from inference.endpoints import Endpoint
from inference.models import Provider

PROVIDERS = "/admin/inference/provider/"


def save(admin, model, path="add/", **fields):
    form = {"name": "Local", "base_url": model.url, "model": "big", "context_tokens": 8192}
    return admin.post(PROVIDERS + path, form | {"answers": "on"} | fields, follow=True)


def try_connection(admin):
    selection = {"action": "test_connection", "_selected_action": Provider.objects.get().pk}
    return admin.post(PROVIDERS, selection, follow=True).text


def test_a_provider_added_in_the_admin_answers_the_next_message(admin, model, chat):
    save(admin, model, api_key="sk-admin")

    chat.say("Hi")

    assert model.calls[0].body["model"] == "big"
    assert model.calls[0].headers["Authorization"] == "Bearer sk-admin"


def test_a_new_provider_takes_over_from_the_last(admin, model):
    save(admin, model)
    save(admin, model, name="Second")

    assert Provider.objects.get(is_default=True).name == "Second"


def test_the_key_is_never_shown_or_stored_plainly(admin, model):
    listing = save(admin, model, api_key="sk-admin")
    change = f"{Provider.objects.get().pk}/change/"
    save(admin, model, change, name="Renamed")

    with connection.cursor() as cursor:
        cursor.execute("SELECT * FROM inference_provider")
        stored = str(cursor.fetchall())
    assert "sk-admin" not in listing.text + admin.get(PROVIDERS + change).text + stored
    assert Endpoint.of(Provider.objects.get(name="Renamed")).key == "sk-admin"


def test_the_key_does_not_follow_a_changed_address(admin, model):
    save(admin, model, api_key="sk-admin")

    page = save(admin, model, f"{Provider.objects.get().pk}/change/", base_url="http://other/v1")

    assert "Enter the key again" in page.text


def test_testing_the_connection_reports_success_or_the_cause(admin, model):
    save(admin, model)
    assert "Local answered in" in try_connection(admin)

    model.will(Refusal(404, {"error": {"message": "no such model"}}))
    assert "no such model (HTTP 404)" in try_connection(admin)


def test_a_message_sent_during_the_download_waits_for_it(chat, model, settings, client, user):
    settings.PROVIDER_MODEL = ""
    progress.report(progress.CHAT, progress.Progress("downloading", "Tiny", done=1, total=4))
    client.force_login(user)
    events = chat.stream("Hi")

    assert 'value="25"' in client.get("/model-status").text
    assert client.get("/healthz").status_code == 503
    progress.report(progress.CHAT, progress.Progress("ready", "Tiny", url=model.url))

    assert list(events)[-1]["message"]["status"] == "complete"
    assert client.get("/healthz").status_code == 200
    progress.clear()
