"""Decides whether a message carries on with the current role, or changes the subject."""

from dataclasses import dataclass
from enum import StrEnum

from inference.clauses import is_request, opens_as_request
from inference.embeddings import ends
from inference.text import fold, terms
from roles.choosing import cues
from roles.choosing.scoring import Selection
from roles.models import Role

# How sure the classifier must be, the more reason there is to stay.
CLEAR, UNMISTAKABLE = 0.65, 0.95
# How much better than the current role another must match.
MARGIN = 0.15
REPLY_ENDING = 200
MAX_LENGTH = 1000


class Reason(StrEnum):
    BEST_MATCH = "best_match"
    NO_CLEAR_MATCH = "no_clear_match"
    FOLLOW_UP = "follow_up"
    ANSWER = "answer"
    HELD = "held"
    CORRECTED = "corrected"
    MENTIONED = "mentioned"


@dataclass(frozen=True)
class Exchange:
    """The current role, and the last thing that it was told and said."""

    role: Role
    message: str
    reply: str
    is_between_stages: bool = False

    @property
    def ends_in_question(self) -> bool:
        return "?" in fold(self.reply[-REPLY_ENDING:])

    @property
    def is_interviewing(self) -> bool:
        """An interviewer's question needs no question mark: "Tell me about a conflict"."""
        if self.role.stages:
            return self.is_between_stages
        has_finished = cues.SIGNS_OFF.search(fold(self.reply[-REPLY_ENDING:]))
        is_interviewer = self.role.role_type == Role.Type.INTERVIEWER
        return is_interviewer and (self.ends_in_question or not has_finished)


def decide(selection: Selection, text: str, last: Exchange | None) -> tuple[Role, Reason]:
    if last and last.role != selection.role and (stays := reason_to_stay(selection, text, last)):
        return last.role, stays
    return selection.role, Reason.BEST_MATCH if selection.is_confident else Reason.NO_CLEAR_MATCH


def reason_to_stay(selection: Selection, text: str, last: Exchange) -> Reason | None:
    folded = fold(ends(text.strip(), MAX_LENGTH))
    if cues.LEAVES_SUBJECT.search(folded):
        return None
    if cues.only_carries_on(folded):
        return Reason.FOLLOW_UP
    # People also say "anyway" in the middle of an answer.
    cue = cues.CHANGES_SUBJECT.search(folded)
    if cue and (not last.is_interviewing or is_request(folded[cue.end() :])):
        return None
    # The default role holds on to nothing: it has the floor only while no other wants it.
    if last.role.is_default:
        return None
    if last.is_interviewing:
        return None if interrupts(selection, folded, last) else Reason.ANSWER
    if last.ends_in_question and answers(selection, folded):
        return Reason.ANSWER
    return Reason.FOLLOW_UP if follows_up(selection, folded, last) else None


def lead_over(selection: Selection, role: Role) -> float:
    return selection.confidence - selection.confidence_in(role)


def interrupts(selection: Selection, folded: str, last: Exchange) -> bool:
    """An answer can be about anything, so only a plain request for something else counts."""
    is_plain = not (
        cues.SENTENCE_BREAK.search(folded.rstrip("。")) or cues.ABOUT_THE_INTERVIEW.search(folded)
    )
    if is_plain:
        asks_elsewhere = is_request(folded) and selection.is_confident
    else:
        asks = opens_as_request(folded) or folded.endswith(("吗", "吗?"))
        asks_elsewhere = asks and selection.confidence >= UNMISTAKABLE
    return asks_elsewhere and lead_over(selection, last.role) >= MARGIN


def answers(selection: Selection, folded: str) -> bool:
    """ "Tomorrow at 7?" is an answer too, for all its question mark."""
    if opens_as_request(folded):
        return False
    return (cues.is_fragment(folded) or not is_request(folded)) and (
        selection.confidence < UNMISTAKABLE
    )


def follows_up(selection: Selection, folded: str, last: Exchange) -> bool:
    if selection.confidence >= UNMISTAKABLE:
        return False
    is_contested = selection.is_confident and lead_over(selection, last.role) < MARGIN
    if is_contested or cues.REFERS_BACK.search(folded):
        return True
    if selection.confidence >= CLEAR:
        return False
    words = terms(folded)
    shares_words = not set(words).isdisjoint(
        terms(ends(f"{last.message} {last.reply}", 4 * MAX_LENGTH))
    )
    if selection.role.is_default:
        return shares_words or len(words) < 2 or not is_request(folded)
    return len(words) < 2
