"""Makes a turn of whatever the model answered."""

from django.utils.translation import gettext as _

from inference.chunks import Completion
from roundtable import keywords
from roundtable.agenda import Slot
from roundtable.debating import speech
from roundtable.debating.prompting import Prompter
from roundtable.models import Stage, Turn

STRUCTURED = (Stage.KEYWORDS, Stage.VOTING)


def turn_of(slot: Slot, completion: Completion, prompter: Prompter) -> Turn:
    seat = slot.seat
    turn = Turn(seat=seat, stage=slot.stage, round=slot.round, role_name=seat.role["name"])
    text = speech.own_words(completion.text[: speech.MAX_LENGTH], seat, prompter.seats)
    if slot.stage in STRUCTURED:
        turn.keywords, turn.is_inferred = keywords_of(slot, text, prompter)
        turn.content = keywords.listed(turn.keywords)
        return turn
    if completion.finish_reason == "length" or len(completion.text) > speech.MAX_LENGTH:
        text = speech.whole_sentences(text)
    if slot.stage == Stage.ROLE_SWITCH:
        text = speech.as_introduction(text)
    turn.content, turn.is_inferred = text or _("(Passes.)"), not text
    return turn


def keywords_of(slot: Slot, answer: str, prompter: Prompter) -> tuple[list[str], bool]:
    """Also whether they had to be inferred."""
    record, own = prompter.record, prompter.record.said_by(slot.seat.pk)
    if slot.stage == Stage.VOTING:
        ballot = [standing.keyword for standing in keywords.tally(record.turns)]
        votes = keywords.votes_in(answer, ballot)
        return votes or keywords.nearest(own, ballot), not votes
    seats = {keywords.identity(seat.name) for seat in prompter.seats}
    if named := [
        each for each in keywords.named_in(answer) if keywords.identity(each) not in seats
    ]:
        return named[: keywords.EACH], False
    others = record.said_by(slot.seat.pk, others=True)
    return keywords.most_telling(own, others, prompter.table.topic, prompter.words["names"]), True
