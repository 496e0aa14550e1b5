"""One box for everything: a message may be a move, a report, a question, or the last two."""

from dataclasses import dataclass

from guides.answering.answers import answer, in_language_of
from guides.answering.wording import Wording
from guides.errors import NoSuchStepError
from guides.models import Session
from guides.reading.moves import read_move
from guides.reading.questions import read_question
from guides.reading.reports import asks
from guides.tracking.observing import evidence_in, hear, progress_in

MAX_TEXT_LENGTH = 2000


@dataclass(frozen=True)
class Reply:
    session: Session
    response: str
    answers_question: bool = False


def reply_to(session: Session, text: str, last_reply: str = "") -> Reply:
    with in_language_of(session, text):
        if read_move(text):
            try:
                session = hear(session, text).session
            except NoSuchStepError as error:
                return Reply(session, str(error))
            return Reply(session, Wording(session).arrival())
        is_plain = read_question(text).is_plain
        # What comes before a question of any other kind is its background, and not a report.
        if (is_plain or not asks(text)) and evidence_in(session, progress_in(session, text)):
            session = hear(session, text).session
            if not is_plain:
                return Reply(session, Wording(session).acknowledgement())
        return Reply(session, answer(session, text, last_reply=last_reply).response, True)
