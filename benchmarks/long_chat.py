"""Opening a conversation of 5,000 messages, and taking a turn in it."""

import statistics
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from benchmarks.first_token import over_sse, remark
from benchmarks.report import Figure
from harness.client import Chat, Client
from harness.instance import Instance
from harness.scripted_model import ScriptedModel

LONG, SHORT = 5000, 10
OPENINGS = 20
OPENING_MS = 300
# What is left of "as quick" once the noise between two runs is allowed for.
SLOWER_MS = 10
IMPORT_TIMEOUT = 900


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    model = ScriptedModel()
    with Instance(folder, ROLECALL_MODEL="scripted", OPENAI_BASE_URL=model.url) as instance:
        user = instance.start().add_user("bench")
        browser = Client(instance.url)
        browser.session.cookies.update(
            instance.evaluate("benchmarks.signing_in.cookies_for", "bench")
        )
        # One user has both, so that recall has the same to search for each.
        long, short = chat_of(user, LONG), chat_of(user, SHORT)
        page, listing = f"{instance.url}/c/{long.id}", f"{long.path}/messages"
        yield Figure(f"Open {LONG:,} messages, page", opening(browser, page), "ms", OPENING_MS)
        yield Figure(f"Open {LONG:,} messages, REST", opening(user, listing), "ms", OPENING_MS)
        brief, lengthy = (statistics.median(over_sse(chat)) for chat in (short, long))
        yield Figure(f"First token after {SHORT} messages", brief, "ms")
        yield Figure(f"First token after {LONG:,} messages", lengthy, "ms")
        yield Figure("The difference", lengthy - brief, "ms", SLOWER_MS)
    model.close()


def chat_of(user: Client, length: int) -> Chat:
    messages = []
    for _ in range(length // 2):
        advice = "".join(f"\n- **{remark()}**, so ask `when` and why." for _ in range(4))
        messages += [
            {"sender": "user", "content": remark()},
            {"sender": "assistant", "content": f"Some things to consider:\n{advice}"},
        ]
    started = user.post("conversations/import", conversations=[{"messages": messages}])
    return Chat(user, user.outcome(started, IMPORT_TIMEOUT)["result"]["conversations"][0]["id"])


def opening(client: Client, path: str) -> float:
    """The median time, in milliseconds."""
    times = []
    for _ in range(OPENINGS):
        began = time.perf_counter()
        response = client.request("GET", path)
        times.append((time.perf_counter() - began) * 1000)
        if not response.ok or response.history:
            raise RuntimeError(f"{path} did not open: {response.status_code} at {response.url}")
    return statistics.median(times)
