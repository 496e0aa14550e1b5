import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from tests.talent.importing import attempt, load, people

ENGLISH = """Nora Alder
Senior Backend Engineer
Berlin, Germany | nora@example.com | +49 30 1234567
Date of birth: 2 May 1990
Nationality: Irish

Experience
Backend Engineer, Acme, Jan 2018 - Jan 2022
Built payment systems on Kubernetes.
Consultant, Globex, 2016 - 2019

Education
BSc Physics, 2010 - 2013
MSc Computer Science, 2013 - 2015

Skills
Python, C++, Go, Event sourcing

Languages
English (native), German
"""
CHINESE = """個人履歷
姓名：陳怡君　　性別：女
年齡：31
手機：0912-345-678
現居地：新竹市
應徵職位：資料分析師

工作經歷
2019/03 - 2023/03 晶圓公司 資料分析師

教育背景
清華大學 統計學碩士

專業技能
SQL、R、Tableau

語言能力
中文、日文
"""
JSON_RESUME = {
    "basics": {
        "name": "Omar Kessler",
        "label": "Programmer",
        "image": "https://example.com/omar.jpg",
        "email": "omar@example.com",
        "location": {"city": "San Francisco", "countryCode": "US", "region": "California"},
    },
    "work": [
        {"name": "Acme, Inc.", "startDate": "2013-01-01", "endDate": "2015-07", "summary": "Codecs"}
    ],
    "education": [{"studyType": "Bachelor", "area": "Music"}],
    "skills": [{"name": "Web", "keywords": ["HTML/CSS", "C#"]}],
    "languages": [{"language": "Mandarin", "fluency": "Native"}],
}


def zipped(files):
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def docx(text):
    """What has a label goes into a table."""

    def paragraph(line):
        return f"<p><r><t>{line[:3]}</t></r><r><t>{line[3:]}</t></r></p>"

    def row(line):
        return "".join(f"<tc>{paragraph(cell)}</tc>" for cell in line.split(": "))

    body = "".join(
        f"<tbl><tr>{row(line)}</tr></tbl>" if ": " in line else paragraph(line)
        for line in text.splitlines()
    )
    return zipped({"word/document.xml": f'<document xmlns="urn:w"><body>{body}</body></document>'})


def pdf(text, pages=1):
    def named(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    writer, stream = PdfWriter(), StreamObject()
    lines = " ".join(f"({line}) Tj T*" for line in text.splitlines())
    stream.set_data(f"BT /F 10 Tf 14 TL 50 750 Td {lines} ET".encode())
    font = named(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    for _ in range(pages):
        page = writer.add_blank_page(600, 800)
        page.update(named(Resources=named(Font=named(F=font))))
        page.replace_contents(stream)
    writer.write(buffer := BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize("save", [str, docx, pdf])
def test_an_english_resume(user, save):
    report = load(user, save(ENGLISH))

    nora = people(user)["Nora Alder"]
    assert (nora.email, nora.phone, report["redacted"]) == ("nora@example.com", "+49 30 1234567", 1)
    assert nora.values == {
        "title": ["Senior Backend Engineer"],
        "city": ["Berlin"],
        "country": ["Germany"],
        "skills": ["Python", "C++", "Go", "Event sourcing", "Kubernetes"],
        "years": 6,
        "degree": "MSc Computer Science, 2013 - 2015",
        "education": 6,
        "languages": ["English", "German"],
    }
    assert "payment systems" in nora.text
    assert "1990" not in nora.text
    assert "Irish" not in nora.text


def test_a_chinese_resume(user):
    load(user, CHINESE.encode("cp950"))

    person = people(user)["陳怡君"]
    assert person.phone == "0912-345-678"
    assert person.values == {
        "title": ["資料分析師"],
        "city": ["Hsinchu"],
        "country": ["Taiwan"],
        "skills": ["SQL", "R", "Tableau", "資料分析"],
        "years": 4,
        "degree": "清華大學 統計學碩士",
        "education": 6,
        "languages": ["Chinese", "Japanese"],
    }
    assert not {"女", "齡"} & set(person.text)


def test_json_resumes_alone_or_in_a_list(user):
    assert load(user, json.dumps(JSON_RESUME))["created"] == 1
    report = load(user, json.dumps([{"basics": {"name": []}}, JSON_RESUME]))

    assert (report["updated"], report["rejected"][0]["row"]) == (1, 1)
    assert people(user)["Omar Kessler"].values == {
        "title": ["Programmer"],
        "city": ["San Francisco"],
        "country": ["United States"],
        "skills": ["Web", "HTML/CSS", "C#"],
        "years": 2.5,
        "degree": "Bachelor Music",
        "education": 5,
        "languages": ["Chinese"],
        "extra:Employers": ["Acme, Inc."],
    }


def test_a_zip_of_resumes_names_the_files_that_it_could_not_read(user):
    files = {"a/nora.pdf": pdf(ENGLISH), "__MACOSX/._nora.pdf": "", "陳.docx": docx(CHINESE)}
    files |= {"scan.pdf": pdf(""), "bomb.txt": b"a" * 30_000_000, "broken.pdf": b"%PDF-1.7"}

    report = load(user, zipped(files))

    assert list(people(user)) == ["Nora Alder", "陳怡君"]
    assert [each["reason"] for each in report["rejected"]] == [
        "scan.pdf: This PDF has no text in it. Scans cannot be read.",
        "bomb.txt: A document can be at most 20 MB.",
        "broken.pdf: The file is damaged, or locked with a password.",
    ]


def test_what_is_no_resume_makes_no_candidate(user):
    assert "limit of 30 pages" in attempt(user, pdf("Hi", pages=31)).error["error_message"]
    assert attempt(user, "Buy milk\nand eggs\n").state == "failed"
    assert people(user) == {}
