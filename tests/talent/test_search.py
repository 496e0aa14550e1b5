import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import pairwise
from pathlib import Path

import pytest
from django.utils import timezone

from harness.client import Client, eventually
from harness.scripted_model import says
from talent import tasks
from talent.models import Candidate, Session
from tests.helpers import refusal

POOL = Path(__file__).with_name("small_pool.csv").read_text()


@pytest.fixture
def search(owner):
    """Sends queries in one session, and returns the last answer."""
    owner.outcome(owner.upload("candidates/import", POOL.encode()))

    def search(*queries, session_id="mine"):
        return [owner.post("search", query=each, session_id=session_id) for each in queries][-1]

    return search


def ids(answer):
    return "".join(each["external_id"] for each in answer["candidates"])


CONDITIONS = {
    # Each of these is its own skill.
    **{"C": "3", "C++": "3", "C#": "6", ".NET": "6", "Java": "1", "JavaScript": "2"},
    **{"people who know Go": "3", "會R的人": "5", "I'd like to go over the designers": "4"},
    "k8s and Postgres": "1",
    "Java, Go or React": "123",
    "(Java and SQL) or Figma": "4",
    "engineers in Germany or designers in Taiwan": "14",
    "in the US": "3",
    "in Germany and China": "125",
    "從中國找工程師": "2",
    "在德國的後端工程師": "1",
    "senior engineers": "3",
    "3-8 years of experience": "124",
    "more than five years": "13",
    "五年以上經驗，薪資八萬以下": "4",
    "under $60k": "25",
    "master's or higher": "135",
    "會說日文": "4",
    "strong leaders who are introverted": "14",
    "領導力弱的": "5",
    "leadership above 85": "3",
    "remote": "13",
    "startup experience": "4",
    "Kubernetees": "1",
    "Figma, ideally with React": "4",
    # A missing value passes neither a filter nor its opposite.
    "not in Germany": "234",
    "not more than 3 years": "25",
    "engineers without Java or Go": "26",
}


def test_conditions(search):
    found = {query: "".join(sorted(ids(search(query, session_id=None)))) for query in CONDITIONS}

    assert found == CONDITIONS


CONVERSATIONS = [
    (["engineers", "of those, who is remote?"], "filter_from_current", "13"),
    (["找工程師", "從中找出有領導力的", "再篩選出內向型的"], "filter_from_current", "1"),
    (["engineers", "also speaks Mandarin"], "filter_new", "2"),
    (["in Germany", "what about Taiwan?"], "filter_new", "4"),
    (["in Germany", "also include China"], "filter_new", "125"),
    (["5+ years", "make it 10"], "filter_new", "3"),
    (["engineers in Germany", "drop the location filter"], "filter_new", "1236"),
    (["engineers", "exclude the second one"], "exclude", "136"),
    (["engineers", "排除 Ana Silva"], "exclude", "236"),
    (["engineers", "會Java的不要"], "exclude", "236"),
    (["engineers", "不要這些，找設計師"], "new_search", "4"),
    (["engineers", "only remote", "undo"], "undo", "1236"),
    (["engineers", "sort by experience"], "filter_from_current", "3126"),
    (["engineers", "cheapest first", "top 2"], "filter_from_current", "21"),
    (["top 2 engineers by experience", "of those, in Germany"], "filter_from_current", "1"),
    (["engineers", "tell me about the second one"], "describe", "2"),
    (["engineers", "比較前兩位"], "compare", "12"),
    (["engineers", "介紹第三位", "給他出幾道面試題"], "interview", "3"),
    (["engineers", "compare Bo and 林小美"], "compare", "24"),
]


def test_conversations(search):
    answers = [
        search(*queries, session_id=f"s{n}") for n, (queries, *_) in enumerate(CONVERSATIONS)
    ]

    assert [(each["intent"], ids(each)) for each in answers] == [c[1:] for c in CONVERSATIONS]


def test_the_funnel_counts_and_the_evidence(search):
    answer = search("engineers", "with strong leadership, ideally Go")

    assert [(chip["label"], chip["count"]) for chip in answer["filters"]][1:] == [
        ("leadership ≥ 70", 2),
        ("Nice to have: Skills: Go", 2),
    ]
    assert ids(answer) == "31"
    assert "leadership: 90; Skills: Go" in answer["candidates"][0]["match_reason"]


def test_a_filter_can_be_moved_and_removed(owner, search):
    search("engineers with strong leadership")

    assert ids(owner.patch("session/mine/filters/1", low=88)) == "3"
    assert owner.call("DELETE", "session/mine/filters/1")["total"] == 4
    assert refusal(owner.request("DELETE", "session/mine/filters/1")) == (404, "FILTER_NOT_FOUND")


def test_interview_questions_come_from_strengths_and_gaps(search):
    [questions] = search("Kubernetes, ideally Go", "what should I ask her?")["questions"]

    assert all(word in " ".join(questions) for word in ("Kubernetes", "Go", "extraversion"))


def test_no_match_keeps_the_previous_step_and_says_what_to_relax(search):
    answer = search("in Germany", "only those who know Figma")

    assert (answer["total"], answer["candidates"], answer["current_total"]) == (0, [], 2)
    assert answer["suggestions"] == ["Without “Skills: Figma”: 2", "Without “Country: Germany”: 1"]
    assert ids(search("only those with SQL")) == "5"


def test_what_is_not_understood_is_reported_and_never_means_everyone(search):
    nothing, partly = search("find zorblaxian flibbers"), search("find Java people with zorblax")

    assert (nothing["total"], nothing["unresolved"]) == (0, ["zorblaxian flibbers"])
    assert (ids(partly), partly["unresolved"]) == ("1", ["zorblax"])
    assert "zorblax" in partly["query_understanding"]


@pytest.mark.parametrize(
    ("condition", "found", "unresolved"),
    [("Germany", "23", []), ("women", "1236", ["DE-ish"]), ("undo", "1236", ["DE-ish"])],
)
def test_a_models_parse_counts_only_if_it_is_a_plain_condition(
    search, model, condition, found, unresolved
):
    parse = {"phrases": [{"phrase": "DE-ish", "condition": condition}]}
    model.structured = lambda call: says(json.dumps(parse))

    answer = search("engineers who are not DE-ish")

    assert (ids(answer), answer["unresolved"]) == (found, unresolved)
    assert "Silva" not in model.structured_calls[0].text


def test_free_text_is_found_in_another_language(user, search):
    eventually(lambda: not Candidate.objects.filter(pool__owner=user, awaits_embedding=True))

    assert ids(search("誰有專利？")) == "1"


def test_protected_attributes_are_declined_and_the_rest_is_run(search):
    queries = [
        *(
            "female engineers",
            "engineers under 30",
            "engineers born in Germany",
            "no Muslims, engineers",
        ),
        *(
            "三十五歲以下的工程師",
            "未婚的工程師",
            "天蠍座的工程師",
            "工程師，血型O型",
            "German engineers",
        ),
    ]

    answers = [search(query, session_id=None) for query in queries]

    assert [(ids(each), bool(each["refused"])) for each in answers] == [("1236", True)] * len(
        queries
    )
    assert search("only women", session_id=None)["total"] == 0


def test_these_never_come_to_include_anyone_imported_since(owner, search):
    search("in Germany")
    newcomer = (
        POOL.splitlines()[0] + "\n7,Flo Roth,Engineer,Bonn,Germany,Java,2,1,PhD,German,1,1,Remote,"
    )
    owner.outcome(owner.upload("candidates/import", newcomer.encode()))

    assert ids(search("of those, who knows Java?")) == "1"
    assert ids(search("also remote")) == "17"


def test_sessions_are_their_users_own_and_can_be_cleared(owner, outsider, search):
    search("engineers")

    assert outsider.post("search", query="only remote", session_id="mine")["total"] == 0
    assert owner.call("GET", "session/mine")["total"] == 4
    owner.call("DELETE", "session/mine")
    assert refusal(owner.request("DELETE", "session/mine")) == (404, "SESSION_NOT_FOUND")
    assert search("only Figma")["intent"] == "new_search"


def test_idle_sessions_are_cleared(user, search):
    search("engineers", session_id="old")
    Session.objects.filter(user=user).update(updated_at=timezone.now() - timedelta(days=8))
    search("engineers")

    tasks.clear_idle_sessions()

    assert [session.key for session in Session.objects.filter(user=user)] == ["mine"]


def test_concurrent_refinements_are_all_applied(owner, search):
    search("engineers")
    queries = ["only remote", "only 5+ years", "only English speakers", "only strong leaders"]

    def refine(query):
        return Client(owner.url, owner.token).post("search", query=query, session_id="mine")

    with ThreadPoolExecutor() as pool:
        list(pool.map(refine, queries))

    assert len(owner.call("GET", "session/mine")["filters"]) == 5


@pytest.mark.parametrize(
    "queries",
    [
        ["找溝通能力強的人", "從這些人中找領導力強的", "再篩選出內向型的"],
        ["找創造力強的設計師", "從這些人中找內向型的"],
    ],
)
def test_each_user_narrows_their_own_matches(owner, outsider, queries):
    owner.post("pools/sample")
    outsider.post("pools/sample")
    assert len(owner.post("search", query="找溝通能力強的人")["candidates"]) == 10
    steps = []
    for query in queries:
        answer = owner.post("search", query=query, session_id="same", limit=1000)
        outsider.post("search", query="找工程師", session_id="same")
        steps.append({each["id"] for each in answer["candidates"]})

    assert steps[-1]
    assert all(later < earlier for earlier, later in pairwise(steps))


def test_the_recruiter_searches_in_the_chat_with_no_model(owner, chat, search, model):
    messages = [
        "Find engineers with strong leadership",
        "switch to Germany",
        "undo",
        "the first one",
    ]

    replies = [chat.say(message) for message in messages]

    assert [reply["role_slug"] for reply in replies] == ["recruiter"] * len(messages)
    named = [["Ana" in reply["content"], "Cy" in reply["content"]] for reply in replies]
    assert named == [[True, True], [True, False], [True, True], [False, True]]
    assert model.calls == []
    assert owner.call("GET", f"session/{chat.id}")["total"] == 2


def test_candidates_reach_neither_the_memory_nor_a_model(owner, search, model):
    chat = owner.chat(role_id="recruiter")
    chat.say("I need a Go engineer")
    chat.say("Describe the first one")

    chat.say("How do I write a persuasive offer letter? I live in Oslo.")

    assert "1 of 6 match" in model.calls[0].text
    assert "Cy Young" not in model.calls[0].text
    assert owner.all("memories") == owner.recall("Go engineer in Oslo") == []


OTHER_TRADE = """\
編號,姓名,Role,Specialty,居住地,期望月薪,可出差,Licensed States,Background Check
1,甲一,Licensed Practical Nurse,Mental Health,新竹縣,40000,是,TX,Not started
2,乙二,Registered Nurse,Oncology,新竹市,60000,否,CA; TX,Cleared
3,丙三,Midwife,Oncology,台北市,45000,是,CA,Pending
"""


def test_another_trades_columns(owner, chat):
    owner.outcome(owner.upload("candidates/import", OTHER_TRADE.encode()))
    wanted = {
        **{"RNs": "2", "mental health": "1", "licensed in California": "23", "住新竹縣的": "1"},
        **{"不能出差的": "2", "年薪五十萬以下": "1", "background check not cleared": "13"},
    }

    assert {query: ids(owner.post("search", query=query)) for query in wanted} == wanted
    assert chat.say("I need a midwife in Taipei")["role_slug"] == "recruiter"


@pytest.mark.parametrize("message", ["I am moving to Germany next month", "Compare React and Java"])
def test_other_talk_is_not_taken_for_a_search(owner, chat, search, model, message):
    chat.say("Find engineers with strong leadership")

    chat.say(message)

    assert len(model.calls) == 1
