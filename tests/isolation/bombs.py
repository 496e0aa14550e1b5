"""Reads small inputs that stand for huge ones, in a process with a cap on its memory.

Prints how each ended, and the CPU time that took, as a line of JSON.
"""

import io
import json
import resource
import struct
import tempfile
import time
import zipfile
import zlib
from pathlib import Path

import django

MB = 2**20
HEADROOM = 512 * MB
NESTED_JSON = "[" * MB
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
SPREADSHEET = {
    "_rels/.rels": f'<Relationships><Relationship Id="w" Target="xl/workbook.xml" '
    f'Type="{RELATIONSHIPS}/officeDocument"/></Relationships>',
    "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONSHIPS}"><sheets>'
    '<sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="a" '
    f'Type="{RELATIONSHIPS}/worksheet" Target="worksheets/a.xml"/></Relationships>',
}


def deflated(piece, times):
    """Each flushed block stands alone, so one can be repeated without compressing it again."""
    packer = zlib.compressobj(9, wbits=-15)
    return (packer.compress(piece) + packer.flush(zlib.Z_FULL_FLUSH)) * times + packer.flush()


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def swollen(name, megabytes, others=(), declared=None, method=zipfile.ZIP_DEFLATED):
    """A ZIP file with a member of so many spaces."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for other in others:
            archive.writestr(other, others[other])
        archive.writestr(name, deflated(b" " * MB, megabytes))
        member = archive.getinfo(name)
        member.compress_type, member.file_size = method, declared or megabytes * MB
    return file.getvalue()


def sheet(rows):
    text = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return zipped(SPREADSHEET | {"xl/worksheets/a.xml": text})


def pdf(piece, times, pages=1):
    stream = b"x\x9c" + deflated(piece, times)
    font = b"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    kids = b" ".join(b"%d 0 R" % (4 + page) for page in range(pages))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (pages, kids),
        b"<</Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (len(stream), stream),
        *[b"<</Type/Page/Parent 2 0 R/Contents 3 0 R%s>>" % font] * pages,
    ]
    body, index = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, content in enumerate(objects, 1):
        index += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    return body + index + b"trailer<</Root 1 0 R>>\nstartxref\n%d\n%%%%EOF" % len(body)


def png(side):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", b"x\x9c" + deflated(bytes(side + 1), side))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def cases():
    from conversations import markdown
    from conversations.attachments.storing import text_in as attachment
    from conversations.importing.formats import read_file
    from core.api.parsers import parse_object
    from core.errors import InvalidInputError
    from guides.writing.reading import read_guide
    from inference.images import prepared
    from memory.files import entries_in
    from roles.portability.formats import from_file as role
    from talent.importing.formats import opened

    def chats(content):
        read_file(io.BytesIO(content))

    def candidates(content):
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(content)
            with opened(Path(file.name), "file") as table:
                faults = [row.fault for row in table.rows(0)]
        if any(faults):
            raise InvalidInputError

    def memories(text):
        list(entries_in(text))

    word = "word/document.xml"
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 9}">' for n in range(12))
    cell = "<c><v>1</v></c>"
    return {
        "nested JSON body": (parse_object, NESTED_JSON),
        "nested JSON chats": (chats, NESTED_JSON.encode()),
        "nested JSON memories": (memories, NESTED_JSON),
        "nested JSON candidates": (candidates, b'{"a":' * 100_000),
        "nested YAML": (role, b"a: " + b"[" * 500_000),
        "YAML aliases": (role, ALIASES.encode()),
        "YAML role on one line": (role, b"name: [" + b"a," * 500_000),
        "YAML guide on one line": (read_guide, "steps: [" + "a," * 500_000),
        "zipped chats": (chats, swollen("conversations.json", 2000)),
        "zipped chats within the size limit": (chats, swollen("conversations.json", 500)),
        "zipped chats that deny their size": (chats, swollen("conversations.json", 2000, (), 9)),
        "zipped chats in bzip2": (
            chats,
            swollen("conversations.json", 1, method=zipfile.ZIP_BZIP2),
        ),
        "zipped resume": (candidates, swollen("a.txt", 2000)),
        "DOCX": (attachment, swollen(word, 2000)),
        "DOCX that denies its size": (attachment, swollen(word, 2000, (), 9)),
        "DOCX of empty elements": (attachment, zipped({word: f"<d>{'<p/>' * 5_000_000}</d>"})),
        "nested DOCX": (attachment, zipped({word: "<a>" * 50_000 + "</a>" * 50_000})),
        "DOCX entities": (
            attachment,
            zipped({word: f'<!DOCTYPE d [<!ENTITY e0 "x">{entities}]><d>&e12;</d>'}),
        ),
        "XLSX": (candidates, swollen("xl/worksheets/a.xml", 2000, SPREADSHEET)),
        "XLSX with a far cell": (
            candidates,
            sheet(f'<row>{cell}</row><row><c r="XFD1048576"><v>1</v></c></row>'),
        ),
        "XLSX with a far row": (
            candidates,
            sheet(f'<row>{cell * 9000}</row><row r="1048576">{cell}</row>'),
        ),
        "XLSX with a far cell in lower case": (
            candidates,
            sheet(f'<row>{cell}</row><row><c r = "xfd1048576"><v>1</v></c></row>'),
        ),
        "small XLSX": (candidates, sheet(f"<row>{cell * 2}</row>" * 3)),
        "small PDF": (attachment, pdf(b"BT /F 9 Tf (Hello) Tj ET ", 1)),
        "PDF": (attachment, pdf(b" " * MB, 2000)),
        "PDF of operators": (attachment, pdf(b"q Q " * (MB // 4), 50)),
        "PDF of repeated pages": (attachment, pdf(b"q Q " * (MB // 4), 1, pages=900)),
        "PNG": (prepared, png(10_000)),
        "huge PNG": (prepared, png(60_000)),
        "nested quotes": (markdown.render, ">" * 20_000),
        "nested lists": (markdown.render, "- " * 10_000),
        "nested links": (markdown.render, "[" * 2000 + "a" + "](b)" * 2000),
        "nested LaTeX": (markdown.render, "$$" + "\\frac{" * 500 + "}{1}" * 200 + "$$"),
        "LaTeX macros": (markdown.render, r"$$\def\a{\a\a}\newcommand{\b}{\b\b}\a\b$$"),
    }


def main():
    django.setup()
    from core.errors import RoleCallError

    prepared = cases()
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + HEADROOM,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    for name, (read, content) in prepared.items():
        started, outcome = time.process_time(), "read"
        try:
            read(content)
        except RoleCallError as error:
            # Some readers take any failure for a damaged file.
            outcome = "exhausted" if isinstance(error.__cause__, MemoryError) else "refused"
        print(json.dumps([name, outcome, time.process_time() - started]), flush=True)


if __name__ == "__main__":
    main()
