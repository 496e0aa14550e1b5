import base64
import json
from io import BytesIO

import png
import pytest

from roles.builtin.catalogue import STRUCTURED_INTERVIEW
from tests.helpers import refusal

CARD = {
    "spec": "chara_card_v3",
    "data": {
        "name": "Captain Mira",
        "nickname": "Mira",
        "description": "{{char}} sails with {{user}}.",
        "personality": "Bold",
        "first_mes": "Ahoy from {{Char}}!",
        "mes_example": "<START>\n{{user}}: Where to?\n{{char}}: North,\nas ever.",
        "tags": ["sailing"],
        "character_book": {"entries": [{}]},
        "alternate_greetings": ["Hi"],
        "creator_notes": "",
    },
}
PLAIN = "name: 廚師\nsystem_prompt: 你是一位專業的廚師，請用簡單的方式說明每道菜的做法。\n"


@pytest.fixture
def upload(owner):
    path = f"assistants/{owner.post('assistants', name='Other')['id']}/roles"

    def upload(content):
        return owner.request("POST", f"{path}/import", files={"file": ("file", content)})

    upload.created = lambda: owner.all(path)[1:]
    return upload


def picture(**texts):
    image, result = BytesIO(), BytesIO()
    png.from_array([[0]], "L").write(image)
    *chunks, end = png.Reader(bytes=image.getvalue()).chunks()
    for keyword, card in texts.items():
        chunks.append((b"tEXt", keyword.encode() + b"\0" + base64.b64encode(card.encode())))
    png.write_chunks(result, [*chunks, end])
    return result.getvalue()


@pytest.mark.parametrize("file_format", ["yaml", "json"])
def test_an_exported_role_stands_alone(owner, assistant_id, roles, upload, file_format):
    fields = {
        "name": "no",
        "parent_id": roles["coach"],
        "system_prompt": "1.10\nnull: 教練",
        "capabilities": ["null", "007"],
        "stages": STRUCTURED_INTERVIEW["stages"],
    }
    role = owner.post(f"assistants/{assistant_id}/roles", **fields)

    def export(role):
        return owner.request("GET", f"roles/{role['id']}/export?format={file_format}").content

    result = upload(export(role)).json()

    assert result["unused_fields"] == []
    assert export(result["roles"][0]) == export(role)
    assert "reach their own goals" in result["roles"][0]["system_prompt"]


@pytest.mark.parametrize(
    "content",
    [json.dumps(CARD), picture(chara=json.dumps({"first_mes": "Old"}), ccv3=json.dumps(CARD))],
    ids=["json", "png"],
)
def test_a_character_card_says_what_was_not_used(upload, content, user):
    result = upload(content).json()

    [role] = result["roles"]
    assert f"Mira sails with {user.username}.\n\nPersonality: Bold" in role["system_prompt"]
    assert role["welcome_message"] == "Ahoy from Mira!"
    assert role["example_responses"] == ["North,\nas ever."]
    assert result["unused_fields"] == ["tags", "character_book", "alternate_greetings"]


@pytest.mark.parametrize(
    "content",
    [
        *(PLAIN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "big5", "gbk")),
        PLAIN.replace("\n", "\r\n"),
        "# My role\n---\n" + PLAIN.replace("system_prompt", "System Prompt") + "description:\n",
    ],
    ids=range(6),
)
def test_files_as_people_save_them(upload, content):
    [role] = upload(content).json()["roles"]

    assert f"name: {role['name']}\nsystem_prompt: {role['system_prompt']}\n" == PLAIN


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("just words", "holds no role"),
        ("name: [", "line 1"),
        ("[" * 100_000, "nested too deeply"),
        ("a: &a [x]\nb: [*a, *a]", "aliases"),
        ("name: !!python/object/apply:os.getcwd []", "not valid"),
        ("name: A\nprompt: a\nname: B", "appears twice"),
        ("[{name: A, prompt: a}, {name: B}]", "2.system_prompt"),
        ("name: !!bool x", "not valid"),
        ("format_version: 2", "newer RoleCall"),
        ("- {name: A, prompt: a}\n- {name: B, prompt: b, tone: rude}", "2.personality.tone"),
        (picture(), "no character card"),
        (picture(chara="{}")[:40], "damaged"),
    ],
    ids=range(12),
)
def test_a_bad_file_names_its_fault_and_imports_nothing(upload, content, cause):
    response = upload(content)

    assert refusal(response)[0] == 400
    assert cause in response.json()["error_message"]
    assert upload.created() == []
