"""LaTeX as MathML, which browsers draw with no script and no downloaded font."""

import re
from functools import lru_cache
from html import unescape
from xml.etree.ElementTree import Element, tostring

MAX_LENGTH = 4000
MAX_DEPTH = 40

ARITY = {
    **dict.fromkeys(["mfrac", "mroot", "msub", "msup", "mover", "munder"], 2),
    **dict.fromkeys(["msubsup", "munderover"], 3),
}
TAGS = {
    *ARITY,
    *("math", "mi", "mn", "mo", "mtext", "mspace", "mrow", "msqrt", "mstyle"),
    *("menclose", "mpadded", "mphantom", "mtable", "mtr", "mtd"),
}
ATTRIBUTES = {
    *("accent", "columnalign", "display", "displaystyle", "fence", "form", "linebreak"),
    *("linethickness", "mathvariant", "maxsize", "minsize", "movablelimits", "notation"),
    *("scriptlevel", "stretchy", "width"),
}

# A few macros that call each other can expand to gigabytes.
DEFINITION = re.compile(r"\\(?:[gex]?def|let|(?:re)?new[a-z]+|DeclareMathOperator)(?![a-zA-Z])")
# The converter lays out rows only for environments that it knows.
ROWS = re.compile(r"(\\(?:begin|end))\{(?:align|aligned|eqnarray|gather|gathered)\*?\}")
BRACKETS = set("()[]{}|")


@lru_cache(maxsize=1000)
def to_mathml(latex: str, is_display: bool) -> str | None:
    """None if it cannot be shown faithfully."""
    from latex2mathml.converter import convert_to_element

    if DEFINITION.search(latex):
        return None
    try:
        math = convert_to_element(
            ROWS.sub(r"\1{align*}", latex), display="block" if is_display else "inline"
        )
    except Exception:  # Its errors share no base class, and it also trips over bad input.
        return None
    if not is_sound(math):
        return None
    for element in math.iter():
        # The converter leaves character references in the text, beside raw angle brackets.
        element.text = unescape(element.text or "")
        if element.text in BRACKETS and not element.attrib:
            element.set("stretchy", "false")
    return tostring(math, encoding="unicode", short_empty_elements=False)


def is_sound(element: Element, depth: int = 0) -> bool:
    """The converter passes unknown commands through, and overlooks missing arguments."""
    return (
        depth < MAX_DEPTH
        and len(element) == ARITY.get(element.tag, len(element))
        and not (element.tag == "mi" and (element.text or "").startswith("\\"))
        and all(is_sound(child, depth + 1) for child in element)
    )
