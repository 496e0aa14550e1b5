import re
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.extract import extract_python
from babel.messages.pofile import read_po
from django.conf import settings
from django.utils.translation.template import templatize


def marked_texts():
    root = Path(settings.PAGES_DIR)
    sources = [
        path.read_text() for name in settings.OWN_APPS for path in (root / name).rglob("*.py")
    ]
    for page in (root / "templates").rglob("*.html"):
        sources.append(re.sub(r"(?m)^\s+", "", templatize(page.read_text())))
    for source in sources:
        for *_, text, _comments in extract_python(
            BytesIO(source.encode()), ["_", "gettext"], [], {}
        ):
            if text:
                yield text


@pytest.mark.parametrize("locale", ["zh_Hant", "zh_Hans"])
def test_every_marked_text_is_translated(locale):
    with (settings.LOCALE_PATHS[0] / locale / "LC_MESSAGES/django.po").open("rb") as file:
        catalog = read_po(file)

    translated = {message.id for message in catalog if message.string and not message.fuzzy}
    assert set(marked_texts()) - translated == set()
    assert list(catalog.check()) == []
