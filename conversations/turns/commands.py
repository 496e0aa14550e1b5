"""Messages that RoleCall answers itself, with no model: about roles, and about memory."""

from dataclasses import replace

from django.utils import translation
from django.utils.translation import gettext as _

from conversations.events.log import ConversationLog
from conversations.models import Message
from conversations.retelling import opens_with
from conversations.turns import memory_commands, shortcuts
from conversations.turns.endings import end
from conversations.turns.forgetting import settle
from conversations.turns.role_commands import carry_out, intent_of
from conversations.turns.shortcuts import mentioned_role
from conversations.turns.turn import Turn
from core.errors import InvalidInputError
from inference.text import language_of
from memory.commands import choosing, forgetting, remembering, reviewing
from roles.commands import parsing as role_commands


def obey_commands(turn: Turn) -> bool:
    """Return whether that ended the turn. A message that also asks something goes on."""
    text = turn.message.content.strip()
    if slash := shortcuts.slash_in(text):
        return obey_slash(turn, slash)
    fact = None if forgetting.is_off_the_record(text) else remembering.parse(text)
    if not fact and answer_from_memory(turn, text):
        return True
    intent = role_commands.parse(fact.rest if fact else text, turn.roster.roles)
    if not (fact or intent):
        return False
    asks_more = getattr(intent or fact, "asks_more", False)
    with turn.writing() as log, translation.override(turn.language):
        responses = []
        if fact:
            try:
                responses.append(memory_commands.remember(turn, fact.content))
            except InvalidInputError as error:
                responses.append(str(error))
                asks_more = False
        if intent:
            responses.append(carry_out(intent, log, turn))
        if not asks_more:
            respond(log, turn, "\n\n".join(responses))
        note_obeyed(turn)
    return not asks_more


def obey_slash(turn: Turn, slash: shortcuts.Slash) -> bool:
    if slash.name in shortcuts.FEATURES and mentioned_role(turn):
        return False
    if slash.name == "memories":
        return use_memory(turn, None)
    if slash.name == "forget" and slash.rest:
        said = forgetting.parse(f"Forget {slash.rest}") or forgetting.Forget(slash.rest)
        return use_memory(turn, replace(said, certainty=forgetting.Certainty.PLAIN))
    with turn.writing() as log, translation.override(language_for(turn, None)):
        if intent := intent_of(slash, turn.roster.roles):
            response = carry_out(intent, log, turn)
        elif slash.name == "remember" and slash.rest:
            try:
                response = memory_commands.remember(turn, slash.rest)
            except InvalidInputError as error:
                response = str(error)
        else:
            response = shortcuts.help_text()
        respond(log, turn, response)
        note_obeyed(turn)
    return True


def answer_from_memory(turn: Turn, text: str) -> bool:
    choice, forget = choosing.parse(text), forgetting.parse(text)
    previous = turn.conversation.messages.filter(position=turn.message.position - 1)
    question = previous.exclude(offer={}).first() if choice else None
    if not (question or forget or reviewing.asks_for_review(text)):
        return False
    return use_memory(turn, forget, question, choice)


def use_memory(
    turn: Turn,
    forget: forgetting.Forget | None,
    question: Message | None = None,
    choice: choosing.Choice | None = None,
) -> bool:
    """Settle a question, or else forget, or else review."""
    memory_commands.catch_up(turn)
    with turn.writing() as log, translation.override(language_for(turn, question)):
        if question and choice:
            response: str | None = settle(turn, question, choice)
        else:
            response = memory_commands.answer(turn, forget)
        if response is None:
            return False
        if forget and opens_with(turn.message.content.strip(), log.conversation.title):
            log.conversation.title = _("Memories")
        # Both quote memories, which a later prompt may have no right to.
        turn.reply.is_left_out = True
        respond(log, turn, response)
        note_obeyed(turn, is_left_out=True)
    return True


def language_for(turn: Turn, question: Message | None) -> str:
    """An answer such as "1" or 「是」 does not show its language."""
    if slash := shortcuts.slash_in(turn.message.content):
        words = "" if slash.name == "role" else slash.rest
        return language_of(words, fallback=translation.get_language() or turn.language)
    asked = question.content.partition("\n")[0] if question else ""
    return language_of(asked, fallback=turn.language)


def respond(log: ConversationLog, turn: Turn, text: str) -> None:
    log.record_text(turn.reply, text)
    end(log, turn.reply, Message.Status.COMPLETE)


def note_obeyed(turn: Turn, *, is_left_out: bool = False) -> None:
    """Indexed, "remember that…" would only repeat its memory."""
    Message.objects.filter(pk=turn.message.pk).update(
        is_obeyed=True, awaits_indexing=False, is_left_out=is_left_out
    )
