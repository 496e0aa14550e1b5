import json
import zipfile
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from core.encryption import encrypt
from core.errors import SetupError
from core.migrating import migrate
from harness.client import Chat, Client
from harness.filling import use_everything
from inference.models import Provider

# Made by the first release from `use_everything`. Never write it again: add another beside it.
FIRST_FORMAT = Path(__file__).with_name("format-1.zip")


def rows_in(path):
    with zipfile.ZipFile(path) as archive:
        names = set(archive.namelist()) - {"manifest.json"}
        return {name: sorted(archive.read(name).splitlines()) for name in names}


def altered(source, target, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            if (content := change(name, old.read(name))) is not None:
                new.writestr(name, content)
    return target


def test_a_running_instance_comes_back_whole_under_another_secret_key(
    owner, model, external, tmp_path
):
    use_everything(owner, "Quokkaville")
    Provider.objects.create(name="p", base_url=model.url, model="m", encrypted_key=encrypt("k3y"))
    call_command("backup", first := tmp_path / "first.zip")
    code = f"""
from django.core.management import call_command
from inference.endpoints import Endpoint, Provider
call_command("restore", {str(first)!r})
call_command("backup", {str(second := tmp_path / "second.zip")!r})
print(Endpoint.of(Provider.objects.get()).key)
"""

    restored = external.run("shell", "--no-imports", "--command", code)

    assert restored.stdout.split()[-1:] == ["k3y"], restored.stderr
    before, after = rows_in(first), rows_in(second)
    assert before.pop("tables/inference_provider") != after.pop("tables/inference_provider")
    assert before == after
    assert [b"Quokkaville file"] in before.values()
    assert first.stat().st_mode & 0o077 == 0


def test_the_first_format_opens_and_replaces_only_when_asked(external, tmp_path):
    def cut_short(name, content):
        return b"" if name == "tables/roles_assistant" else content

    token = FIRST_FORMAT.with_suffix(".token").read_text().strip()
    damaged = altered(FIRST_FORMAT, tmp_path / "damaged.zip", cut_short)
    code = f"""
from django.core.management import call_command
call_command("adduser", "earlier")
try:
    call_command("restore", {str(damaged)!r}, "--replace")
except Exception as error:
    print(error)
call_command("restore", {str(FIRST_FORMAT)!r}, "--replace")
"""

    replaced = external.run("shell", "--no-imports", "--command", code)

    assert replaced.returncode == 0, replaced.stderr
    assert "changed nothing" in replaced.stdout
    safeguard = max((external.data_dir / "backups").iterdir())
    assert b"earlier" in rows_in(safeguard)["tables/core_user"][0]
    user = Client(external.start().url, token)
    [conversation] = user.all("conversations")
    chat = Chat(user, conversation["id"])
    said, reply = chat.messages()
    assert (said["content"], len(reply["version_ids"])) == ("Quokkaville message", 2)
    file = user.request("GET", f"attachments/{said['attachments'][0]['id']}")
    assert file.content == b"Quokkaville file"
    assert "bees" in user.recall("What animals do I keep?")[0]["content"]
    assert user.post("search", query="Go")["candidates"][0]["name"] == "Al Quokkaville"
    assert "Quokkaville guide" in str(user.all("guides"))
    assert user.call("GET", f"roundtables/{user.all('roundtables')[0]['id']}")["summary"]
    assert chat.say("And now?")["status"] == "complete"
    assert "Stop RoleCall" in external.run("restore", str(FIRST_FORMAT), "--replace").stderr


def test_data_is_not_overwritten_unasked(user):
    with pytest.raises(CommandError, match="has data already"):
        call_command("restore", FIRST_FORMAT)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2, "migrations": None}, "newer release"),
        ({"migrations": [["core", "9999_future"]]}, "newer release"),
        ({"tables": None}, "damaged"),
    ],
)
def test_a_backup_that_cannot_be_restored_says_why(tmp_path, change, cause):
    def changed(name, content):
        return json.dumps(json.loads(content) | change) if name == "manifest.json" else None

    with pytest.raises(SetupError, match=cause):
        call_command("restore", altered(FIRST_FORMAT, tmp_path / "b.zip", changed))


def test_wrong_paths_are_named(tmp_path, user):
    (notes := tmp_path / "notes.txt").write_text("Not a backup")

    with pytest.raises(SetupError, match="not a RoleCall backup"):
        call_command("restore", notes)
    with pytest.raises(SetupError, match="No such file"):
        call_command("restore", tmp_path / "missing")
    with pytest.raises(SetupError, match="No such file"):
        call_command("backup", tmp_path / "missing" / "backup.zip")


def test_an_upgrade_backs_up_first(user, settings, tmp_path):
    settings.BACKUP_DIR = tmp_path
    MigrationExecutor(connection).migrate([("sessions", None)])

    migrate()

    [backup] = tmp_path.glob("before-upgrade-*.zip")
    assert user.username.encode() in b"".join(rows_in(backup)["tables/core_user"])
    assert "tables/django_session" not in rows_in(backup)
    assert "django_session" in connection.introspection.table_names()


@pytest.mark.parametrize("command", [["adduser", "x"], ["migrate"], ["backup", "x"]])
def test_newer_data_is_refused(command):
    recorder = MigrationRecorder(connection)
    recorder.record_applied("core", "9999_future")
    try:
        with pytest.raises(SetupError, match="newer release"):
            call_command(*command)
    finally:
        recorder.record_unapplied("core", "9999_future")
