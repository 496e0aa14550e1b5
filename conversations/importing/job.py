"""Stores an archive's conversations. Every id follows from the input, so a batch can be redone."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from conversations.digesting import plays_on, utterance_of
from conversations.importing.formats import Transcript, read_file
from conversations.importing.versions import Destination, derived_id, destination_of, message_id
from conversations.library.filing import enter
from conversations.models import MAX_TITLE_LENGTH, Conversation, Message
from conversations.titles import MAX_OPENING, subject_of, title_from
from core.errors import InvalidInputError
from core.jobs.running import advance
from core.models import Job
from memory.commands.forgetting import is_off_the_record
from memory.learning.stated import by_rule
from memory.models import Passage
from memory.passages import passages_of_message
from memory.recall.loading import MAX_PASSAGES
from memory.remembering import commit
from memory.store import add_passages, locked
from roles.access import get_assistant
from roles.models import Assistant
from roles.roster import roster_of

BATCH_MESSAGES = 200
# A few long messages are as much work as many short ones.
BATCH_CHARACTERS = 100_000

embedders = ThreadPoolExecutor(min(4, os.cpu_count() or 1), thread_name_prefix="import")


class Arrival(NamedTuple):
    message: Message
    # If not, another version of its conversation has it, to be recalled or forgotten there.
    is_new: bool
    is_confined: bool


def import_conversations(job: Job) -> Iterator[None]:
    assistant = get_assistant(job.user, job.arguments["assistant_id"])
    with job.file.open("rb") as file:
        archive = read_file(file)
    job.total = sum(len(transcript.messages) for transcript in archive.transcripts)
    if job.total - job.done + Passage.objects.filter(assistant=assistant).count() > MAX_PASSAGES:
        raise InvalidInputError(_("An assistant can recall at most %s messages.") % MAX_PASSAGES)
    job.result = job.result or {"created": 0}
    places = list(destinations(job, assistant, archive.transcripts))
    messages = (arrival for place in places for arrival in arrivals(job, place))
    advance(job, 0)
    for batch in batches(islice(messages, job.done, None)):
        store_batch(job, assistant, batch)
        yield
    empty = [place.conversation for place in places if not place.transcript.messages]
    job.result["created"] += len(Conversation.objects.bulk_create(empty, ignore_conflicts=True))
    job.result |= {
        "known": len(places) - job.result["created"],
        "rejected": archive.rejected,
        "conversations": [
            {
                "id": each.conversation.pk,
                "message_ids": [
                    message_id(each.conversation, n + 1)
                    for n in range(len(each.transcript.messages))
                ],
            }
            for each in places
        ],
    }


def destinations(
    job: Job, assistant: Assistant, transcripts: Sequence[Transcript]
) -> Iterator[Destination]:
    versions = defaultdict(list)
    for earlier in Conversation.objects.filter(assistant=assistant).exclude(source_id=""):
        versions[earlier.source_id].append(earlier)
    for number, transcript in enumerate(transcripts):
        fresh = conversation_of(job, assistant, number, transcript)
        yield destination_of(fresh, transcript, versions[fresh.source_id])


def conversation_of(
    job: Job, assistant: Assistant, number: int, transcript: Transcript
) -> Conversation:
    said = transcript.messages
    identity = (
        (transcript.id, [each.content for each in said]) if transcript.id else (job.pk, number)
    )
    times = [each.created_at for each in said if each.created_at] or [job.created_at]
    title = Truncator(transcript.title.strip()).chars(MAX_TITLE_LENGTH)
    return Conversation(
        id=derived_id("conv", assistant.pk, identity),
        source_id=transcript.id and derived_id("src", transcript.id),
        user_id=assistant.user_id,
        assistant=assistant,
        role=roster_of(assistant).default,
        title=title or title_from(opening(transcript)),
        is_named=bool(title),
        is_pinned=transcript.is_pinned,
        is_archived=transcript.is_archived,
        message_count=len(said),
        created_at=min(times),
        updated_at=max(times),
    )


def opening(transcript: Transcript) -> str:
    said = transcript.messages[:MAX_OPENING]
    subjects = (each for each in said if each.sender == "user" and subject_of(each.content))
    return next(subjects, said[0]).content if said else ""


def arrivals(job: Job, place: Destination) -> Iterator[Arrival]:
    conversation = place.conversation
    time, is_role_play, is_confined = conversation.created_at, False, False
    for position, said in enumerate(place.transcript.messages, 1):
        time = said.created_at or time
        message = Message(
            id=message_id(conversation, position),
            conversation=conversation,
            position=position,
            sender=said.sender,
            speaker=said.name.strip(),
            content=said.content,
            retold=place.repeated.get(said.content),
            created_at=time,
        )
        message.wear(conversation.role)
        if job.arguments["learn"]:
            message.is_role_play = is_role_play = plays_on(message, is_role_play)
        if message.is_from_user:
            is_confined = is_off_the_record(said.content)
        yield Arrival(message, said.content not in place.repeated, is_confined)


def batches(messages: Iterator[Arrival]) -> Iterator[list[Arrival]]:
    batch, characters = [], 0
    for arrival in messages:
        batch.append(arrival)
        characters += len(arrival.message.content)
        if len(batch) == BATCH_MESSAGES or characters >= BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def store_batch(job: Job, assistant: Assistant, batch: Sequence[Arrival]) -> None:
    new = {arrival.message.pk: arrival for arrival in batch}
    for pk in Message.objects.filter(pk__in=new).values_list("pk", flat=True):
        del new[pk]
    messages = [arrival.message for arrival in new.values()]
    utterances = [
        utterance_of(each.message, is_confined=each.is_confined)
        for each in new.values()
        if each.is_new
    ]
    passages = [each for some in embedders.map(passages_of_message, utterances) for each in some]
    drafts = [
        (said, by_rule(assistant.pk, said))
        for said in utterances
        if job.arguments["learn"] and said.is_from_user
        if not (said.is_confined or new[said.message_id].message.is_role_play)
    ]
    with locked(assistant.pk) as store:
        begun = [each.conversation for each in messages if each.position == 1]
        job.result["created"] += len(Conversation.objects.bulk_create(begun, ignore_conflicts=True))
        # The user may have deleted one that was still coming in.
        present = Conversation.objects.in_bulk({each.conversation_id for each in messages})
        kept = [each for each in messages if each.conversation_id in present]
        enter(assistant.user_id, Message.objects.bulk_create(kept))
        add_passages(store, [each for each in passages if each.conversation_id in present])
        for said, learned in drafts:
            for draft in learned if said.conversation_id in present else ():
                commit(store, assistant, draft)
        advance(job, len(batch))
