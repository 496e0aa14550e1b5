from django.utils.text import Truncator

TITLE_LENGTH = 60


def title_from(content: str) -> str:
    return Truncator(" ".join(content[: 10 * TITLE_LENGTH].split())).chars(TITLE_LENGTH)
