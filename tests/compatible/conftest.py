import openai
import pytest


@pytest.fixture
def client(owner):
    with openai.OpenAI(
        base_url=f"{owner.url}/v1",
        api_key=owner.token,
        max_retries=0,
        http_client=openai.DefaultHttpxClient(trust_env=False),
    ) as client:
        yield client


@pytest.fixture
def ask(client):
    """Texts take turns, the user's first. A dict is a message as it stands."""

    def ask(*said, model="auto", **parameters):
        messages = [
            each
            if isinstance(each, dict)
            else {"role": ("user", "assistant")[n % 2], "content": each}
            for n, each in enumerate(said)
        ]
        return client.chat.completions.create(model=model, messages=messages, **parameters)

    return ask
