import re

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp950", "cp1252"]
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def decode(content: bytes) -> str | None:
    """As people's editors save text in our languages. None if it is not text."""
    match = from_bytes(content, cp_isolation=ENCODINGS).best()
    return None if match is None else str(match)


def storable(text: str) -> str:
    """Replace the characters that Postgres and UTF-8 refuse."""
    return UNSTORABLE.sub("\ufffd", text)
