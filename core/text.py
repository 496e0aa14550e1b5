import re

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp950", "cp1252"]
CHINESE = ("cp950", "gb18030")
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def encoding_of(content: bytes) -> str | None:
    """As people's editors save text in our languages. None if it is not text."""
    matches = from_bytes(content, cp_isolation=ENCODINGS)
    if (best := matches.best()) is None:
        return None
    # Accented UTF-8 can pass for Chinese, and a few names in Big5 for GBK or the reverse.
    if any("utf_8" in match.could_be_from_charset for match in matches) and b"\0" not in content:
        return "utf_8_sig"
    if best.encoding in CHINESE:
        return max(CHINESE, key=lambda name: commonness(content[:10_000].decode(name, "replace")))
    return "utf_8_sig" if best.encoding == "utf_8" else best.encoding


def commonness(text: str) -> int:
    """How many characters are in the block that GB 2312 or Big5 keeps for the commonest."""
    return sum(
        b"\xb0" <= each.encode("gb2312", "ignore") < b"\xd8"
        or b"\xa4" <= each.encode("big5", "ignore") < b"\xc7"
        for each in text
    )


def decode(content: bytes) -> str | None:
    encoding = encoding_of(content)
    return content.decode(encoding, "replace") if encoding else None


def storable(text: str) -> str:
    """Replace the characters that Postgres and UTF-8 refuse."""
    return UNSTORABLE.sub("\ufffd", text)
