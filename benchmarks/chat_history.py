"""Fills an instance with conversations to search, sparing the embedding that an import does."""

import random

from benchmarks.chat_search import CHINESE, CONVERSATION_LENGTH, LATIN, QUESTION_WORDS, REPLY_WORDS
from conversations.library.filing import enter
from conversations.models import Conversation, Message
from roles.models import Assistant
from roles.roster import roster_of

TURN = [(Message.Sender.USER, QUESTION_WORDS), (Message.Sender.ASSISTANT, REPLY_WORDS)]


def add(assistant_id: str, count: int) -> None:
    assistant = Assistant.objects.get(pk=assistant_id)
    role, messages = roster_of(assistant).default, []
    for _ in range(count // CONVERSATION_LENGTH):
        language = random.choice([LATIN, LATIN, CHINESE])
        conversation = Conversation.objects.create(
            user_id=assistant.user_id,
            assistant=assistant,
            role=role,
            title=language.text(5),
            message_count=CONVERSATION_LENGTH,
        )
        for position, (sender, words) in enumerate(TURN * (CONVERSATION_LENGTH // 2), 1):
            said = Message(conversation=conversation, position=position, sender=sender)
            said.content = language.text(words)
            said.wear(role)
            messages.append(said)
    enter(assistant.user_id, Message.objects.bulk_create(messages, 1000))
