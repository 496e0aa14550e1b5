import base64
from io import BytesIO
from zipfile import ZipFile

import pytest

from conversations.models import Attachment
from harness.client import eventually
from harness.scripted_model import Refusal, says
from inference.prompts import prompt_tokens
from tests.guides.conftest import picture, picture_in
from tests.helpers import refusal


def upload(client, content, name="notes.txt"):
    return client.call("POST", "attachments", files={"file": (name, content)})["id"]


def send(chat, text, *ids):
    return chat.client.post(f"{chat.path}/messages", content=text, attachment_ids=ids)


def docx(text):
    with ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", f"<document><p><r><t>{text}</t></r></p></document>")
    return content.getvalue()


@pytest.mark.parametrize("encode", [str.encode, lambda text: text.encode("big5"), docx])
def test_a_short_document_is_given_whole_now_and_later_and_is_not_learned(
    owner, chat, model, encode
):
    text = "我住在台南，倉庫的租約到明年三月為止。"
    send(chat, "Read this", upload(owner, encode(text)))
    chat.say("And then?")

    assert [call.text.count(text) for call in model.calls] == [1, 1]
    assert chat.messages()[0]["attachments"][0]["name"] == "notes.txt"
    assert owner.all("memories") == []


def test_a_long_document_is_reached_by_words_at_once_and_then_by_meaning(
    owner, chat, model, settings
):
    settings.PROVIDER_CONTEXT_TOKENS = 4000
    lines = [
        f"Clause {number} covers invoices and the dates on which they fall due."
        for number in range(300)
    ]
    lines[170] = "\nTenants may keep one dog or cat on the premises. " * 5
    attachment_id = upload(owner, "\n".join(lines).encode())

    send(chat, "What does it say of a dog?", attachment_id)
    eventually(
        lambda: not Attachment.objects.get(pk=attachment_id).clippings.filter(embedding=None)
    )
    chat.say("可以養寵物嗎？")

    for call in model.calls:
        assert "keep one dog or cat" in call.text
        assert prompt_tokens(call.messages) <= 3000


def test_a_picture_is_shown_and_left_out_for_a_model_that_cannot_see(owner, chat, model):
    content = base64.b64decode(picture(size=(3136, 100), comment="at home"))
    send(chat, "What is this?", picture_id := upload(owner, content, "a.txt"))
    model.will(Refusal(400, {"error": "Images are not supported"}), says("Fine."))

    assert chat.say("Thanks, and now?")["content"] == "Fine."
    assert picture_in(model.calls[0]).size == (1568, 50)
    assert b"at home" not in owner.request("GET", f"attachments/{picture_id}").content


def test_a_file_is_its_owners_is_never_run_and_goes_with_its_conversation(owner, chat, outsider):
    page_id = upload(owner, b"<script>alert(1)</script>", "a.html")
    theirs = {"content": "Hi", "attachment_ids": [page_id]}

    assert outsider.request("GET", f"attachments/{page_id}").status_code == 404
    assert outsider.request("POST", f"{outsider.chat().path}/messages", theirs).status_code == 404
    headers = owner.request("GET", f"attachments/{page_id}").headers
    assert headers["Content-Disposition"].startswith("attachment")
    send(chat, "Hi", page_id)
    file = Attachment.objects.get(pk=page_id).file
    owner.call("DELETE", chat.path)
    assert not file.storage.exists(file.name)


@pytest.mark.parametrize(
    "content", [b"", b" \n", b"%PDF-broken", b"\x89PNG", bytes(range(256)) * 9], ids=range(5)
)
def test_an_unreadable_file_is_refused(owner, content):
    assert refusal(owner.request("POST", "attachments", files={"file": ("a", content)}))[0] == 400


def test_other_kinds_of_file_are_told_what_to_become_and_text_is_not_taken_for_one(owner):
    with ZipFile(slides := BytesIO(), "w") as archive:
        archive.writestr("ppt/presentation.xml", "<presentation/>")
    video = b"\0\0\0\x18ftypisom" + bytes(range(256))

    for content in (slides.getvalue(), video):
        refused = owner.request("POST", "attachments", files={"file": ("a", content)})
        assert "Save it as PDF" in refused.json()["error_message"]
    assert Attachment.objects.get(pk=upload(owner, b"set ftype=python")).text == "set ftype=python"
