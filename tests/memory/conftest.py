import pytest

from conversations.digesting import waiting
from harness.client import eventually


@pytest.fixture
def tell(owner, user):
    """Says things in a new chat, and waits until the worker has digested them."""

    def tell(*messages, chat=None, **options):
        chat = chat or owner.chat(**options)
        for message in messages:
            chat.say(message)
            eventually(lambda: not waiting().filter(conversation__user=user).exists())
        return chat

    return tell


@pytest.fixture
def known(owner):
    return lambda query="": sorted(each["content"] for each in owner.all(f"memories?{query}"))


@pytest.fixture
def prompt_for(owner, model):
    """Everything that the model is sent for a message in a new chat."""

    def prompt_for(message, **options):
        owner.chat(**options).say(message)
        return model.calls[-1].text

    return prompt_for
