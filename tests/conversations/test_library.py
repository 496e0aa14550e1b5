import json

import pytest

from conversations import tasks
from conversations.models import Conversation, Message
from conversations.models.search import SearchEntry
from conversations.titles import title_from
from harness.client import eventually
from harness.scripted_model import says
from talent.erasing.chats import rewrite

LONG = (
    "Work out a weekly menu that suits a diabetic who cycles to the office and hates cooking fish"
)


def title_of(chat):
    return chat.client.call("GET", chat.path)["title"]


def settled(chat):
    tasks.digest_conversation(chat.id)
    return title_of(chat)


def search(client, q, **query):
    return client.call("GET", "conversations/search", params={"q": q, **query})


def marked(client, q):
    hits = search(client, q)["results"]
    return [[part["text"] for part in hit["snippet"] if part["is_match"]] for hit in hits]


def bring(client, *conversations):
    job = client.outcome(client.post("conversations/import", conversations=conversations))
    return job["result"]["conversations"]


@pytest.mark.parametrize(
    ("message", "title"),
    [
        ("Hi", "Hi"),
        ("Hello! Can you help me plan a trip to Kyoto? We leave in May.", "Plan a trip to Kyoto"),
        ("hey there, quick question: what is a monad?", "What is a monad?"),
        ("Please email Dr. Wu about v2.1, thanks!", "Email Dr. Wu about v2.1"),
        ("Hello Kitty's history", "Hello Kitty's history"),
        ("iPhone won't charge\nIt fell in a lake", "iPhone won't charge"),
        (
            "Draft a letter to my landlord, who has ignored the broken boiler since last winter",
            "Draft a letter to my landlord",
        ),
        (LONG, "Work out a weekly menu that suits a diabetic who cycles to…"),
        ("你好，可以幫我規劃京都五天的行程嗎？預算不多。", "規劃京都五天的行程"),
        ("请问怎么学好微积分。谢谢", "怎么学好微积分"),
        ("請假單怎麼寫", "請假單怎麼寫"),
        ("你好像搞錯了", "你好像搞錯了"),
        ("字" * 100, "字" * 29 + "…"),
        ("???", "???"),
    ],
)
def test_a_title_is_the_subject_without_the_manners(message, title):
    assert title_from(message) == title


def test_greetings_and_commands_give_way_to_a_subject_at_no_cost(chat, model):
    for text in ("hi", "switch to coach", "Could you explain tides?", "And waves?"):
        chat.say(text)

    assert settled(chat) == "Explain tides"
    assert model.structured_calls == []


def test_the_model_names_a_long_opening_once_and_erasure_undoes_that(chat, model):
    model.structured = lambda call: says('{"title": "“Blood sugar menu”"}')
    chat.say(LONG)
    eventually(lambda: title_of(chat) == "Blood sugar menu")
    chat.say("More")
    assert settled(chat) == "Blood sugar menu"
    assert sum("Write a title" in call.text for call in model.structured_calls) == 1

    rewrite(Message.objects.get(conversation=chat.id, position=1), {"content": "Plan a menu"})

    assert title_of(chat) == "Plan a menu"
    assert marked(chat.client, "diabetic") == []
    assert marked(chat.client, "plan") == [["Plan"]]


def test_the_model_is_not_asked_about_private_or_named_chats_nor_believed_blindly(owner, model):
    model.structured = lambda call: says(json.dumps({"title": "long " * 50}))
    temporary, named, plain = owner.chat(is_temporary=True), owner.chat(title="Mine"), owner.chat()
    for each in (temporary, named, plain):
        each.say(LONG)

    assert [settled(each) for each in (named, plain)] == ["Mine", title_from(LONG)]
    settled(temporary)
    eventually(lambda: model.structured_calls)
    assert sum("Write a title" in call.text for call in model.structured_calls) == 1


@pytest.mark.parametrize("rest", ["", " and would like ideas for a long weekend away in the hills"])
def test_a_title_goes_with_a_forgotten_fact(owner, chat, model, rest):
    model.structured = lambda call: says('{"title": "Trips with insulin"}')
    chat.say(f"Hello, I have diabetes{rest}.")
    eventually(lambda: settled(chat) == ("Trips with insulin" if rest else "I have diabetes"))

    other = owner.chat()
    other.say("Please forget that I have diabetes.")

    assert (settled(chat), settled(other)) == ("", "Memories")


def test_pinning_and_archiving_until_the_next_message(owner, outsider, chat):
    chat.say("Tides")
    changed = owner.patch(chat.path, is_pinned=True, is_archived=True)

    assert (changed["is_pinned"], changed["is_archived"]) == (True, True)
    assert [each["id"] for each in owner.all("conversations?is_archived=true")] == [chat.id]
    assert owner.all("conversations?is_archived=false") == []
    assert search(owner, "tide")["results"][0]["is_archived"]
    assert outsider.request("PATCH", chat.path, {"is_pinned": False}).status_code == 404
    chat.say("More")
    assert not owner.call("GET", chat.path)["is_archived"]


def test_search_reads_words_their_starts_and_both_scripts(owner, outsider):
    texts = [
        "She runs C++ in a Café <b>daily</b>",
        "我想學習機器翻譯，還有頭髮",
        "学生的习惯 Ada's cat",
    ]
    messages = [{"sender": "user", "content": text} for text in texts]
    [brought] = bring(owner, {"title": "關於Rust的筆記", "messages": messages})
    expected = {
        "running": [["runs"]],
        "DAI cafe": [["Café", "daily"]],
        "c++": [["C++"]],
        "c": [],
        "runs cat": [],
        "学习": [["學習"]],
        "头发 机器": [["機器", "頭髮"]],
        "慣": [["惯"]],
        "ada 學生": [["学生", "Ada's"]],
        "笔记 rust": [["Rust", "筆記"]],
        "' & | :* \\": [],
    }

    assert {q: marked(owner, q) for q in expected} == expected
    [hit], first = search(owner, "she")["results"], brought["message_ids"][0]
    assert "".join(part["text"] for part in hit["snippet"]) == texts[0]
    assert hit["url"] == f"/c/{brought['id']}?message={first}#{first}"
    assert search(owner, "笔记")["results"][0]["message_id"] is None
    assert marked(outsider, "runs") == marked(outsider, "rust") == []
    for query in ({}, {"q": "a\0"}, {"q": "a" * 501}, {"q": "a", "offset": -1}):
        assert owner.request("GET", "conversations/search", params=query).status_code == 400


def test_search_finds_what_was_just_said_newest_first_until_it_is_deleted(owner, chat, model):
    model.will(says("filler " * 100, "A zebra is striped."))
    reply = chat.say("What is a zebra?")
    owner.chat(is_temporary=True).say("Another zebra")
    command = chat.say("list roles")

    first = search(owner, "zebra", limit=1)
    [hit], [older] = first["results"], owner.all(first["next"])
    assert (hit["message_id"], older["sender"]) == (reply["id"], "user")
    assert hit["snippet"][0]["text"].startswith("…filler")
    assert search(owner, "available")["results"][0]["message_id"] == command["id"]
    owner.call("DELETE", chat.path)
    assert marked(owner, "zebra") == []
    assert not SearchEntry.objects.filter(message=reply["id"]).exists()


def test_an_export_reads_well_and_imports_again(owner, outsider, chat):
    chat.say("潮汐 *why*")
    owner.patch(chat.path, title='潮汐 / "tides"', is_pinned=True)

    document = owner.request("GET", f"{chat.path}/export?format=md")
    exported = owner.call("GET", f"{chat.path}/export")
    [copy] = bring(outsider, *exported["conversations"])

    assert document.headers["Content-Disposition"].endswith("-tides.md")
    assert "## You · " in document.text
    assert "\n\n潮汐 *why*\n\n" in document.text
    copied = Conversation.objects.get(pk=copy["id"])
    assert (copied.title, copied.is_pinned) == ('潮汐 / "tides"', True)
    assert [each.content for each in copied.messages.all()] == ["潮汐 *why*", "Hello there."]
    assert outsider.request("GET", f"{chat.path}/export").status_code == 404
    assert owner.request("GET", f"{chat.path}/export?format=pdf").status_code == 400
