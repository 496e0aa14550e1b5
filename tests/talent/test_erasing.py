import pytest
from django.db import connection

from conversations.digesting import digest
from conversations.events.log import ConversationLog
from conversations.models import Event, Message
from conversations.titles import title_from
from memory.models import Passage
from talent.erasing.traces import Traces
from talent.models import Candidate, Exchange
from talent.parsing.request import Request
from talent.search import sessions
from talent.search.criteria import Mentions
from talent.search.state import Filter
from tests.talent.team import member_of, person, pool_of

ERASED = "This reply was about a candidate who has since been erased."


def tables_holding(pattern):
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT 1 FROM "{table}" each WHERE each::text ~* %s', [pattern])
            if cursor.fetchone():
                yield table


def converse(chat, pool, query, answer, intent="new_search", shown=(), people=()):
    """A turn as the recruiter leaves it, its reply cut into events in the middle of words."""
    with ConversationLog.open(chat.id) as log:
        log.conversation.title = log.conversation.title or title_from(query)
        asked = log.new_message(Message.Sender.USER, content=query, awaits_indexing=True)
        reply = log.new_message(Message.Sender.ASSISTANT, in_reply_to=asked, awaits_indexing=True)
        log.record(Event.Type.MESSAGE, asked)
        for start in range(0, len(answer), 16):
            log.record_text(reply, answer[start : start + 16])
    digest(chat.id)
    Exchange.objects.create(
        **{"pool": pool, "user": log.conversation.user, "reply": reply, "total": len(shown)},
        **{"query": query, "intent": intent, "answer": f"Not understood: {query}"},
        shown=[each.number for each in shown],
        people=[each.number for each in people],
    )


def line(candidate):
    return f"- [{candidate.name}](/talent/candidates/{candidate.id}) knows Python"


@pytest.fixture
def pool(user):
    contact = {"email": "zq@example.com", "phone": "+44 7700 900123"}
    return pool_of(user, person("Zuleika Quarrington", **contact), person("Ben Okoro"))


@pytest.fixture
def talk(owner, pool):
    """In a member's chat, not the owner's."""
    chat, (zuleika, ben) = member_of(pool, owner.url)[1].chat(), pool.candidates.all()
    opening = "Is there anybody in this big pool who is as good as Zuleika Quarrington?"
    converse(chat, pool, opening, f"Two match.\n{line(zuleika)}\n{line(ben)}", shown=[zuleika, ben])
    profile = "Zuleika Quarrington has 3 years."
    converse(chat, pool, "Describe zuleika", profile, "describe", [zuleika], [zuleika])
    converse(chat, pool, "Mail ZQ@example.com or ring 07700 900123", "Nothing to search by.")
    return chat


def test_erasing_reaches_every_table(owner, user, pool, talk):
    zuleika, ben = pool.candidates.all()
    owner.post(f"pools/{pool.pk}/shortlists", name="Finalists", candidate_id=zuleika.id)
    wish = Filter(criterion=Mentions(phrase="Zuleika Quarrington"), is_required=False)
    sessions.carry_out(user, "mine", pool, "Like Zuleika Quarrington", Request(filters=[wish]))
    traces = rf"zuleik|quarrington|zq@example|7700 900123|{zuleika.id}"
    assert {"conversations_event", "memory_passage", "talent_session"} < {*tables_holding(traces)}

    owner.call("DELETE", f"candidates/{zuleika.id}")

    assert list(tables_holding(traces)) == []
    assert [each["content"] for each in talk.messages()][1:5] == [
        f"Two match.\n{line(ben)}",
        "Describe […]",
        ERASED,
        "Mail […] or ring […]",
    ]
    assert [each["id"] for each in owner.call("GET", "session/mine")["candidates"]] == [ben.id]
    assert Passage.objects.filter(conversation_id=talk.id, content__contains=ben.name).exists()
    for reply in Message.objects.filter(conversation=talk.id, sender="assistant"):
        assert "".join(each.text for each in reply.events.order_by("seq")) == reply.content


def test_erasing_reaches_what_the_recruiter_really_wrote(owner, pool, chat):
    chat.say("Switch to the recruiter")
    for query in ("Find Python people", "Compare the first two", "Interview questions for Zuleika"):
        assert "Quarrington" in chat.say(query)["content"]

    owner.call("DELETE", f"candidates/{pool.candidates.first().id}")

    assert list(tables_holding("zuleik|quarrington")) == []
    assert "Ben Okoro" in chat.messages()[3]["content"]


def test_deleting_a_pool_reaches_its_chats(owner, pool, talk):
    owner.call("DELETE", f"pools/{pool.pk}")

    assert list(tables_holding("zuleik|quarrington")) == []
    assert [each["content"] for each in talk.messages()][1:4:2] == ["Two match.", ERASED]


@pytest.mark.parametrize(
    ("name", "text", "anywhere", "about_them"),
    [
        ("Ann Lee", "ANN LEE's and Lee, Ann", "[…]'s and […]", "[…]'s and […]"),
        ("Ann Lee", "Ann in Leeds", "Ann in Leeds", "[…] in Leeds"),
        ("Ann M. Lee", "找Ann Lee的履歷", "找[…]的履歷", "找[…]的履歷"),
        ("陳美玲", "陈美玲和美玲", "[…]和美玲", "[…]和[…]"),
        ("陳美玲 (Mei-Ling Chen)", "mei-ling chen、陳小姐", "[…]、陳小姐", "[…]、[…]小姐"),
        ("", "Anyone at all", "Anyone at all", "Anyone at all"),
    ],
)
def test_half_a_name_counts_only_in_words_about_them(name, text, anywhere, about_them):
    traces = Traces([Candidate(number=1, name=name)])

    assert (traces.without(text), traces.without(text, about=[1])) == (anywhere, about_them)
