from io import BytesIO

import pytest
import xlsxwriter

from talent.access import get_pool
from tests.talent.importing import attempt, load, people

CHINESE = """姓名,職稱,技能,年資,學歷,期望薪資,居住地,語言,溝通能力,性別
陳怡君,後端工程師,Python、Go,五年,碩士,8萬,台北市信義區,中文、英文(精通),85,女
林志明,設計師,Figma,3年6個月,大學,面議,中國上海,國語,無,男
"""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp950", "gbk"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_chinese_file_is_read_however_it_was_saved(user, encoding, separator):
    report = load(user, CHINESE.replace(",", separator).encode(encoding))

    assert (report["created"], report["ignored_columns"]) == (2, ["性別"])
    assert people(user)["陳怡君"].values == {
        "title": ["後端工程師"],
        "skills": ["Python", "Go"],
        "years": 5,
        "degree": "碩士",
        "education": 6,
        "salary": 80_000,
        "city": ["Taipei"],
        "country": ["Taiwan"],
        "languages": ["Chinese", "English"],
        "trait:溝通能力": 85,
    }
    other = people(user)["林志明"].values
    assert (other["years"], other["city"], "salary" in other) == (3.5, ["Shanghai"], False)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("姓名,城市\n张伟,北京\n", "gbk"),
        ("姓名,城市\n張偉,台北\n", "cp950"),
        ("Name,City\n王小明,Taipei\n", "cp950"),
        ("Name,City\n王小明,Taipei\n", "gbk"),
        ("Name,City\nDoë Sîbö-Voçfôfô,Oslo\n", "utf-8"),
        ("Name,City\nJosé Müller,München\n", "cp1252"),
    ],
)
def test_a_few_characters_are_enough_to_tell_the_encoding(user, text, encoding):
    load(user, text.encode(encoding))

    assert list(people(user)) == [text.splitlines()[1].partition(",")[0]]


def test_linkedins_export(user):
    load(
        user,
        'Notes:\n"When exporting, some addresses may be missing, as members choose."\n\n'
        "First Name,Last Name,URL,Email Address,Company,Position,Connected On\n"
        'Ada,Byrne,https://www.linkedin.com/in/ada/,,"Acme, Inc.","Director, Sales",04 Jan 2024\n'
        ",,,,,,\n"
        "小明,王,,MING@example.com,Globex,Engineer,05 Jan 2024\n",
    )

    ada = people(user)["Ada Byrne"]
    assert (ada.url, ada.values["title"]) == ("https://linkedin.com/in/ada", ["Director, Sales"])
    assert ada.values["extra:Company"] == ["Acme, Inc."]
    assert people(user)["王小明"].email == "ming@example.com"


def test_columns_are_recognised_by_their_values(user):
    load(
        user,
        "Entry,A,B,Languages used,Stores,YearsTotal,YearsHobby,C,Remote,Licences\n"
        '1,"Engineer, data;Designer",Viet Nam,C;C++;C#;HTML/CSS,Redis;Other(s):,Less than 1 year,4,'
        'PhD,yes,"PMP, CPA"\n'
        '2,"Engineer, data",德國,"Go, R",MySQL,7,9,Some college,no,CPA\n'
        "3,Analyst,USA,.NET,NA,NA,NA,NA,NA,NA\n",
    )

    first, second, _third = get_pool(user).candidates.all()
    assert (first.external_id, second.values["title"]) == ("1", ["Engineer, data"])
    assert (second.values["skills"], second.values["education"]) == (["Go", "R", "MySQL"], 3)
    assert first.values == {
        "title": ["Engineer, data", "Designer"],
        "country": ["Vietnam"],
        "skills": ["C", "C++", "C#", "HTML/CSS", "Redis"],
        "years": 0.5,
        "extra:YearsHobby": 4,
        "degree": "PhD",
        "education": 8,
        "extra:Remote": True,
        "extra:Licences": ["PMP", "CPA"],
    }


def test_bad_rows_are_reported_while_the_rest_import(user):
    report = load(
        user,
        "Name,Email,Salary,Leadership\n"
        "Ada,ada@example.com,80k,90\n\n"
        "Bo,nowhere,1,80\n"
        "Cy,cy@example.com,80.000,70\n"
        "Di,,1,101\n"
        "Ed,,1,60,surplus\n"
        "Flo,,$1,50\n"
        '"Gus,,1,50\n',
    )

    assert list(people(user)) == ["Ada", "Flo"]
    reasons = {each["row"]: each["reason"] for each in report["rejected"]}
    assert list(reasons) == [4, 5, 6, 7, 9]
    assert reasons[4] == "Email: “nowhere” is not an email address."
    assert "could be two numbers" in reasons[5]


def test_a_column_keeps_its_key_and_kind_between_imports(user):
    load(user, "Name,Grade\nAda,senior\n")
    load(user, "Name,GRADE\nBo,3\n")

    assert get_pool(user).columns == {"extra:Grade": "choice"}
    assert people(user)["Bo"].values == {"extra:Grade": ["3"]}


def test_protected_columns_are_left_out_even_when_mapped_in(user):
    report = load(
        user,
        "Name,DateOfBirth,籍貫,X,Y,Z,Language,Notes\n"
        "Ada,1990,湖南,F,Married,O,English,Led a team. She is married. Likes Go.\n"
        "Bo,1985,台南,M,Single,AB,German,\n",
        {"X": "extra", "DateOfBirth": "years"},
    )

    assert report["ignored_columns"] == ["DateOfBirth", "籍貫", "X", "Y", "Z"]
    assert {each["code"] for each in report["ignored_reasons"]} == {"protected"}
    ada = people(user)["Ada"]
    assert (ada.values, ada.text) == ({"languages": ["English"]}, "Led a team. Likes Go.")
    assert report["redacted"] == 1


def workbook(*cells):
    with xlsxwriter.Workbook(buffer := BytesIO()) as book:
        book.add_worksheet("Cover").write("A1", "Our candidates")
        sheet = book.add_worksheet()
        for place, row in cells:
            sheet.write_row(place, row)
    return buffer.getvalue()


def test_a_workbook_with_a_cover_and_a_title(user):
    report = load(
        user,
        workbook(
            ("B2", ["Spring intake"]),
            ("B4", ["ID", "Name", "Years", "Remote"]),
            ("B5", [17, "Ada", 2.125, True]),
            ("B6", [18, "Bo", -1, False]),
        ),
    )

    ada = people(user)["Ada"]
    assert (ada.external_id, ada.values) == ("17", {"years": 2.125, "extra:Remote": True})
    assert [each["row"] for each in report["rejected"]] == [6]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (workbook(("A1", ["Name"]), ("XFD1048576", ["far"])), "too large"),
        (workbook(("A1", ["Name"]))[:-100], "damaged"),
        (",".join(["Name", "Email", *map(str, range(200))]).encode(), "at most 200 columns"),
        (b" \n\n", "empty"),
        (bytes(range(256)) * 9, "not a spreadsheet"),
    ],
    ids=["far cell", "cut short", "wide", "blank", "binary"],
)
def test_a_file_that_cannot_be_read_says_why(user, content, cause):
    assert cause in attempt(user, content).error["error_message"]
