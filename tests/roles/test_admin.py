from django.contrib.admin.utils import quote
from django.core.files.uploadedfile import SimpleUploadedFile

from roles.models import Role

ROLES = "/admin/roles/role/"
CHEF = {"name": "Chef", "system_prompt": "You cook.", "role_type": "custom", "is_active": "on"}


def test_creating_and_editing(admin, assistant_id):
    form = CHEF | {"assistant": assistant_id, "capabilities": "soups，stews\r\n\r\nbread"}
    assert admin.get(f"{ROLES}add/").status_code == 200
    admin.post(f"{ROLES}add/", form)
    role = Role.objects.get(assistant=assistant_id, slug="chef")

    assert "soups\nstews\nbread" in admin.get(f"{ROLES}{quote(role.pk)}/change/").text
    admin.post(f"{ROLES}{quote(role.pk)}/change/", CHEF | {"slug": "chef", "is_active": ""})
    role.refresh_from_db()
    assert not role.is_active


def test_the_admin_keeps_the_same_rules_as_the_api(admin, assistant_id, roles):
    duplicate = admin.post(f"{ROLES}add/", CHEF | {"assistant": assistant_id, "name": "coach"})
    default = f"{ROLES}{quote(roles['coordinator'])}"
    deactivation = admin.post(f"{default}/change/", CHEF | {"is_active": ""})
    deletion = admin.post(f"{default}/delete/", {"post": "yes"})

    assert "already has a role called" in duplicate.text
    assert "cannot be deleted or deactivated" in deactivation.text
    assert "cannot be deleted or deactivated" in deletion.text


def test_deleting_a_role_in_use_returns_its_conversations(admin, chat, roles):
    chat.say("switch to the coach")

    admin.post(ROLES, {"action": "delete_selected", "_selected_action": roles["coach"], "post": 1})

    assert chat.client.call("GET", chat.path)["role_id"] == roles["coordinator"]
    assert not Role.objects.filter(pk=roles["coach"]).exists()


def test_exporting_from_one_assistant_and_importing_into_another(admin, owner, roles):
    other = owner.post("assistants", name="Other")["id"]
    chosen = [roles["coach"], roles["assistant"]]
    exported = admin.post(ROLES, {"action": "export", "_selected_action": chosen}).content

    def upload():
        form = {"assistant": other, "file": SimpleUploadedFile("roles.yaml", exported)}
        return admin.post(f"{ROLES}import/", form, follow=True).text

    assert "Imported: Assistant Coach" in upload()
    assert "already has a role called" in upload()
