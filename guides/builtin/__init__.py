"""The guides that a new database starts with, in a file called TOPIC.LANGUAGE.yaml each."""

from pathlib import Path

from core.api.validation import validated
from core.documents import from_text
from guides.writing.actions import add_guide
from guides.writing.serializers import GuideSerializer


def add_builtin_guides() -> None:
    # Guides are listed newest first.
    for path in sorted(Path(__file__).parent.glob("*.yaml"), reverse=True):
        _topic, language = path.stem.split(".")
        fields = validated(GuideSerializer, from_text(path.read_text("utf-8")))
        add_guide(None, fields | {"language": language})
