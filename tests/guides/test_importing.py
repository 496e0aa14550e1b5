import json
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guides.steps import Step
from guides.writing.errors import UnreadableGuideError
from guides.writing.lists import read_list

ENGLISH, CHINESE = ["Boil water", "Add tea", "Pour"], ["燒水", "放茶葉", "倒水"]


def descriptions(text):
    return [step.description for step in read_list(text)[1]]


@pytest.mark.parametrize(
    "text",
    [
        "1. Boil water\n2. Add tea\n3. Pour",
        "1) Boil water\r\n\r\n2) Add tea\r\n\r\n3) Pour\r\n",
        "(1) Boil water\n(2) Add tea\n(3) Pour",
        "1. Boil water\n1. Add tea\n1. Pour",
        "1. Boil water\n    2) Add tea\n    3. Pour",
        "1.\tBoil water\n2.\tAdd tea\n4.\tPour",
        "Step 1: Boil water\nSTEP 2 - Add tea\nstep 3. Pour",
        "Step 1\nBoil water\nStep 2\nAdd tea\nStep 3\nPour",
        "**Step 1:** Boil water\n**Step 2**: Add tea\n**3. Pour**",
        "## 1. Boil water\n## 2. Add tea\n---\n## 3. Pour",
        "- Boil water\n* Add tea\n• Pour",
        "- [ ] Boil water\n- [x] Add tea\n- [ ] Pour",
        "1️⃣ Boil water\n2️⃣ Add tea\n3️⃣ Pour",
        "1. Boil\n   water\n2. Add **tea**\n3. Pour",
        "1. Boil water 2. Add tea 3. Pour",
        "1) Boil water, 2) Add tea; 3) Pour",
        "Ingredients\n1. Tea\n2. Water\nMethod\n1. Boil water\n2. Add tea\n3. Pour",
    ],
)
def test_english_lists(text):
    assert descriptions(text) == ENGLISH


@pytest.mark.parametrize(
    "text",
    [
        "一、燒水\n二、放茶葉\n三、倒水",
        "（一）燒水\n（二）放茶葉\n（三）倒水",
        "第一步：燒水\n第二步，放茶葉\n第3步 倒水",
        "步驟一：燒水\n步骤2 放茶葉\n步驟三倒水",
        "①燒水\n②放茶葉\n③倒水",
        "１．燒水\n２．放茶葉\n３．倒水",
        "1、燒水；2、放茶葉；3、倒水",
        "①燒水②放茶葉③倒水",
        "第一步燒水，第二步放茶葉，第三步倒水",
    ],
)
def test_chinese_lists(text):
    assert descriptions(text) == CHINESE


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1. Only one step",
        "1.5 cups of flour\n2.5 cups of milk",
        "10:30 meeting\n11:30 lunch",
        "I did step 1 and step 2",
        "I have 1. You have 2.",
        "第一步好了，第二步是什麼？",
        "等1、2、3分鐘都可以",
    ],
)
def test_what_is_no_list(text):
    assert read_list(text) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. Add\n1.5 cups of milk\n2. Stir", ["Add 1.5 cups of milk", "Stir"]),
        ("1. Heat to\n200. Wait\n2. Bake", ["Heat to\n200. Wait", "Bake"]),
        ("1. Mix\n   1. egg\n   2. milk\n2. Fry", ["Mix\n1. egg\n2. milk", "Fry"]),
        ("1. Mix\n- egg\n- milk\n2. Fry", ["Mix\n- egg\n- milk", "Fry"]),
        ("- Mix\n  1. egg\n  2. milk\n- Fry", ["Mix\n1. egg\n2. milk", "Fry"]),
        ("1.200克麵粉過篩\n2.加水", ["200克麵粉過篩", "加水"]),
    ],
)
def test_numbers_and_bullets_inside_a_step(text, expected):
    assert descriptions(text) == expected


def test_a_title_and_labelled_lines():
    text = """# Green tea
    Warning: keep children away

    1. **Boil**: Heat the water. Time: 3 min
       Tools: kettle (1 l, steel), thermometer
       - ⚠️ **Caution:** steam scalds
    2. 倒水
       注意：很燙
       工具：
       - 茶壺、茶杯
       完成標誌：茶湯變綠
    """

    assert read_list(text) == (
        "Green tea",
        [
            Step(
                title="Boil",
                description="Heat the water.",
                duration="3 min",
                tools=("kettle (1 l, steel)", "thermometer"),
                safety_notes=("keep children away", "steam scalds"),
            ),
            Step(
                description="倒水",
                tools=("茶壺", "茶杯"),
                safety_notes=("很燙",),
                completion_indicators=("茶湯變綠",),
            ),
        ],
    )


def test_a_heading_belongs_to_the_step_below_it():
    _title, steps = read_list("1. Wash\n\n## Cooking\n\n2. Fry")

    assert steps == [Step(description="Wash"), Step(title="Cooking", description="Fry")]


PIECES = ["1.", "2.", "①", "②", "一、", "- ", "**", "\n", " ", "#", "Tools:", "x", "水", "\0", "²"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_is_a_list_or_is_not(text):
    try:
        found = read_list(text)
    except UnreadableGuideError:
        return
    assert found is None or len(found[1]) >= 2


@pytest.mark.parametrize("piece", ["1. ", "(", "**a", "> ", " ", "a\n", ". Tools:", "a."])
def test_a_long_text_is_read_quickly(piece):
    started = time.process_time()

    assert read_list(piece * 20_000) is None
    assert time.process_time() - started < 3


def imported(owner, text, **fields):
    return owner.post("guides/import", text=text, **fields)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(ENGLISH),
        json.dumps({"Task": {"Steps": [{"Instruction": each} for each in ENGLISH]}}),
        "```yaml\nsteps:\n- Boil water\n- Add tea\n- Pour\n```",
        "Here it is:\r\n```yaml\r\nsteps: [Boil water, Add tea, Pour]\r\n```\r\nEnjoy!",
        "name:\xa0Tea\nsteps:\n\t- text:\xa0Boil water\n\t- Add tea\n\t- Pour",
        "steps:\n  step_1: Boil water\n  step_2: {text: Add tea}\n  3: Pour",
        "name: Tea\nsteps: |\n  1. Boil water\n  2. Add tea\n  3. Pour",
        "- {order: 2, text: Add tea}\n- {order: 1, text: Boil water}\n- {order: 10, text: Pour}",
        "- step: Boil water\n- title: Add tea\n- instructions: [Pour]",
        "Name: Tea\nSteps:\n1. Boil water\n2. Add tea\n3. Pour",
    ],
)
def test_shapes_of_file(owner, text):
    guide = imported(owner, text)

    assert [step["description"] for step in guide["steps"]] == ENGLISH
    assert guide["unused_fields"] == []


def test_synonyms_are_read_and_unknown_keys_reported(owner):
    text = """
    taskName: Tea
    difficulty: easy
    steps:
      - step_id: 1
        Instruction: Boil water
        tools_needed: kettle, jug
        estimated_duration: 90
        warning: Hot
        safety:
          - Steam: it scalds
        photo: kettle.jpg
      - Pour: slowly
    """

    guide = imported(owner, text)

    assert (guide["name"], guide["unused_fields"]) == ("Tea", ["difficulty", "photo"])
    assert [Step(**step) for step in guide["steps"]] == [
        Step(
            description="Boil water",
            tools=("kettle", "jug"),
            duration="1 minute 30 seconds",
            safety_notes=("Hot", "Steam: it scalds"),
        ),
        Step(description="Pour: slowly"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp950", "gb18030"])
def test_chinese_keys_in_any_encoding(owner, encoding):
    text = (
        "名稱: 泡茶\n步驟:\n  - 說明: 把水燒開\n    工具: 水壺、溫度計\n    分鐘: 2\n  - 放入茶葉\n"
    )

    guide = owner.upload("guides/import", text.encode(encoding))

    assert guide["name"] == "泡茶"
    assert Step(**guide["steps"][0]) == Step(
        description="把水燒開", tools=("水壺", "溫度計"), duration="2 分鐘"
    )


def test_a_number_sign_in_a_list_is_no_comment(owner):
    guide = imported(owner, "Steps:\n- Use a #2 filter\n- Pour")

    assert guide["steps"][0]["description"] == "Use a #2 filter"


def test_what_holds_throughout_goes_to_the_first_step(owner):
    first = imported(owner, "tools: pot\nwarning: hot\nsteps: [Boil, Pour]")["steps"][0]

    assert (first["tools"], first["safety_notes"]) == (["pot"], ["hot"])


def test_a_list_is_named_and_keeps_what_stands_above_it(owner):
    steps = "1. Boil water\n2. Pour"

    guide = imported(owner, f"Tea:\nFor two cups.\n{steps}")

    assert (guide["name"], guide["description"]) == ("Tea", "For two cups.")
    assert imported(owner, f"Tea\n{steps}", name="Mine")["name"] == "Mine"
    assert imported(owner, steps)["name"] == "Boil water"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Just a sentence.", "No steps were found"),
        (b"name: Tea\nstepz:\n- title: a\n- title: b", "No steps were found"),
        (b'{"steps": ["a",', "not valid JSON"),
        (b"name: Tea\nsteps:\n- title: a\n   tools: b\n- title: c", "line 4"),
        (b"steps: [a]\n---\nsteps: [b]", "several guides"),
        (b"steps:\n- a\n- {tools: pot, time: 1}", "Step 2, description"),
        (b"steps: []", "at least one step"),
        (b'{"steps": ' + b"[" * 900 + b'"a"' + b"]" * 900 + b"}", "nested too deeply"),
        (b"a\n" * 20_001, "20000 lines"),
        (b"- a\n" * 201, "at most 200 steps"),
        (b"a" * (1024 * 1024 + 1), "1 MB"),
        (bytes(range(256)), "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(owner, content, cause):
    response = owner.request("POST", "guides/import", files={"file": ("file", content)})

    assert response.status_code == 400
    assert cause in response.json()["error_message"]
