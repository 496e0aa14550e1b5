import codecs
import csv
import io
import zipfile

import pytest
from python_calamine import CalamineWorkbook

from core.errors import InvalidInputError
from talent import exporting
from tests.helpers import refusal
from tests.talent.team import person, pool_of

FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(1)", " =1+1", "\t=1+1", "\r=1+1", "＝1+1", "a;=1+1"]
MARKUP = ["{=1+1}", "<r></r></is></c><c><f>1+1</f><is><r></r>", "https://example.com"]


def rows_in(content, extension):
    if extension == "csv":
        assert content.startswith(codecs.BOM_UTF8)
        return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    return workbook.get_sheet_by_index(0, load_merged_cells=False).to_python()


def exported(user, text, extension):
    """The text as a name, a skill and a header."""
    column = f"extra:{text}"
    pool = pool_of(user, person(text, skills=[text], values={column: -5}), **{column: "number"})
    with exporting.export(pool, [pool.candidates.get().number], extension) as file:
        return file.read()


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_every_match_is_exported_in_order(owner, outsider, user, extension, monkeypatch):
    monkeypatch.setattr(exporting, "BATCH", 5)
    people = [person(f"王{years}", years, values={"education": 5}) for years in range(12)]
    pool = pool_of(user, *people, person("Ada Quill", skills=["Rust"]))
    key = owner.post("search", query="Python", pool_id=pool.pk)["session_id"]
    owner.post("search", query="Sort by experience", session_id=key)
    path = f"session/{key}/export.{extension}"

    response = owner.request("GET", path)

    header, *rows = rows_in(response.content, extension)
    assert header[5:] == ["Skills", "Years of experience", "Education"]
    assert [row[1] for row in rows] == [f"王{years}" for years in reversed(range(12))]
    assert rows[0][6:] == [11 if extension == "xlsx" else "11", "Bachelor's degree"]
    assert f"Engineers.{extension}" in response.headers["Content-Disposition"]
    assert refusal(outsider.request("GET", path)) == (404, "SESSION_NOT_FOUND")


def test_a_shortlist_is_exported(owner, user):
    pool = pool_of(user, person("Ada Quill"), person("Ben Okoro"))
    ben = pool.candidates.last()
    shortlist = owner.post(f"pools/{pool.pk}/shortlists", name='決選\n"1"', candidate_id=ben.id)

    content = owner.request("GET", f"shortlists/{shortlist['id']}/export.csv").content

    assert [row[1] for row in rows_in(content, "csv")] == ["Name", "Ben Okoro"]


@pytest.mark.parametrize("text", FORMULAS)
def test_no_csv_cell_is_a_formula(user, text):
    header, row = rows_in(exported(user, text, "csv"), "csv")

    assert row[-1] == "-5"
    for cell in (header[-1], row[1], row[5]):
        assert cell.replace("'", "") == text
        assert all(part.strip()[0] not in "=+-@＝" for part in cell.split(";"))


@pytest.mark.parametrize("text", [FORMULAS[0], *MARKUP])
def test_no_xlsx_cell_is_a_formula(user, text):
    content = exported(user, text, "xlsx")

    sheet = zipfile.ZipFile(io.BytesIO(content)).read("xl/worksheets/sheet1.xml").decode()
    assert "<f" not in sheet
    assert "<hyperlink" not in sheet
    assert rows_in(content, "xlsx")[1][1].strip() == text


def test_too_many_are_refused_rather_than_cut_short(user):
    with pytest.raises(InvalidInputError, match="100,000"):
        exporting.export(pool_of(user), range(exporting.MAX_ROWS + 1), "csv")
