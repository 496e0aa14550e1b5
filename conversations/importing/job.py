"""Stores an archive's conversations. Every id follows from the input, so a batch can be redone."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import blake2b
from itertools import islice

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from conversations.digesting import plays_on, utterance_of
from conversations.importing.formats import Transcript, read_file
from conversations.models import MAX_TITLE_LENGTH, Conversation, Message
from conversations.turns.submitting import title_from
from core.errors import InvalidInputError
from core.jobs.running import advance
from core.models import Job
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


def import_conversations(job: Job) -> Iterator[None]:
    assistant = get_assistant(job.user, job.arguments["assistant_id"])
    with job.file.open("rb") as file:
        archive = read_file(file)
    job.total = sum(len(transcript.messages) for transcript in archive.transcripts)
    if job.total - job.done + Passage.objects.filter(assistant=assistant).count() > MAX_PASSAGES:
        raise InvalidInputError(_("An assistant can recall at most %s messages.") % MAX_PASSAGES)
    job.result = job.result or {"created": 0}
    pairs = [
        (conversation_of(job, assistant, number, transcript), transcript)
        for number, transcript in enumerate(archive.transcripts)
    ]
    messages = (message for pair in pairs for message in messages_of(job, *pair))
    advance(job, 0)
    for batch in batches(islice(messages, job.done, None)):
        store_batch(job, assistant, batch)
        yield
    empty = [conversation for conversation, transcript in pairs if not transcript.messages]
    job.result["created"] += len(Conversation.objects.bulk_create(empty, ignore_conflicts=True))
    job.result |= {
        "known": len(pairs) - job.result["created"],
        "rejected": archive.rejected,
        "conversations": [
            {
                "id": each.pk,
                "message_ids": [message_id(each, n + 1) for n in range(each.message_count)],
            }
            for each, _transcript in pairs
        ],
    }


def derived_id(prefix: str, *parts: object) -> str:
    return f"{prefix}_{blake2b(repr(parts).encode(), digest_size=12).hexdigest()}"


def message_id(conversation: Conversation, position: int) -> str:
    return derived_id("msg", conversation.pk, position)


def conversation_of(
    job: Job, assistant: Assistant, number: int, transcript: Transcript
) -> Conversation:
    said = transcript.messages
    # One that has changed since it was last imported comes in again, beside the old one.
    identity = (
        (transcript.id, [each.content for each in said]) if transcript.id else (job.pk, number)
    )
    times = [each.created_at for each in said if each.created_at] or [job.created_at]
    title = Truncator(transcript.title.strip()).chars(MAX_TITLE_LENGTH)
    return Conversation(
        id=derived_id("conv", assistant.pk, identity),
        user_id=assistant.user_id,
        assistant=assistant,
        role=roster_of(assistant).default,
        title=title or title_from(said[0].content if said else ""),
        message_count=len(said),
        created_at=min(times),
        updated_at=max(times),
    )


def messages_of(job: Job, conversation: Conversation, transcript: Transcript) -> Iterator[Message]:
    time, is_role_play = conversation.created_at, False
    for position, said in enumerate(transcript.messages, 1):
        time = said.created_at or time
        message = Message(
            id=message_id(conversation, position),
            conversation=conversation,
            position=position,
            sender=said.sender,
            speaker=said.name.strip(),
            content=said.content,
            created_at=time,
        )
        message.wear(conversation.role)
        if job.arguments["learn"]:
            message.is_role_play = is_role_play = plays_on(message, is_role_play)
        yield message


def batches(messages: Iterator[Message]) -> Iterator[list[Message]]:
    batch, characters = [], 0
    for message in messages:
        batch.append(message)
        characters += len(message.content)
        if len(batch) == BATCH_MESSAGES or characters >= BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def store_batch(job: Job, assistant: Assistant, batch: Sequence[Message]) -> None:
    new = {message.pk: message for message in batch}
    for pk in Message.objects.filter(pk__in=new).values_list("pk", flat=True):
        del new[pk]
    utterances = list(map(utterance_of, new.values()))
    passages = list(embedders.map(passages_of_message, utterances))
    drafts = [
        by_rule(assistant.pk, said)
        if job.arguments["learn"] and said.is_from_user and not message.is_role_play
        else []
        for message, said in zip(new.values(), utterances, strict=True)
    ]
    with locked(assistant.pk) as store:
        begun = [message.conversation for message in new.values() if message.position == 1]
        job.result["created"] += len(Conversation.objects.bulk_create(begun))
        # The user may have deleted one that was still coming in.
        present = Conversation.objects.in_bulk({said.conversation_id for said in utterances})
        kept = [n for n, said in enumerate(utterances) if said.conversation_id in present]
        Message.objects.bulk_create([new[utterances[n].message_id] for n in kept])
        add_passages(store, [passage for n in kept for passage in passages[n]])
        for draft in (draft for n in kept for draft in drafts[n]):
            commit(store, assistant, draft)
        advance(job, len(batch))
