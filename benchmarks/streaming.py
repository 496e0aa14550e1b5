"""Whether the end of a long reply costs more to stream than its start, and a first page load."""

import json
import random
import time
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from shutil import which

from playwright.sync_api import Page, sync_playwright

from benchmarks.report import Figure
from conversations.growing import GrowingDocument
from harness.client import Client, Json
from harness.instance import Instance
from harness.scripted_model import ScriptedModel

TOKENS = 10_000
TOKENS_PER_DELTA = 4
FLAT = 1.5
PAGE_KB = 220
PASSWORD = "a benchmark's password"
WORDS = ["the", "river", "turns", "slowly", "past", "an", "old", "mill", "and", "its", "wheel"]
# What a reply starts with, what ends each of its units, and the tokens in a unit.
SHAPES = {
    "Many paragraphs": ("", ".\n\n", 50),
    "One paragraph": ("", ". ", 15),
    "One code block": ("```python\n", "(1)\n", 8),
    "One list": ("- ", "\n- ", 10),
    "One table": ("| a | b |\n|--|--|\n| ", " | 1 |\n| ", 8),
    "Reasoning, unfolded": ("", ". ", 15),
}
# Each delta is laid out, as it would be if it had a frame to itself.
SHOW = """async (events) => {
  const { write } = await import("/static/js/growing.js");
  const message = document.querySelector(".message.assistant");
  const scroller = document.getElementById("scroller");
  message.querySelector(".reasoning").open = true;
  const costs = [];
  for (const event of events) {
    const began = performance.now();
    await write(message, event);
    scroller.scrollTop = scroller.scrollHeight;
    costs.push(performance.now() - began);
  }
  return costs;
}"""


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    model = ScriptedModel()
    with (
        Instance(folder, ROLECALL_MODEL="scripted", OPENAI_BASE_URL=model.url) as instance,
        sync_playwright() as playwright,
    ):
        user = instance.start().add_user("bench")
        instance.evaluate("benchmarks.streaming.set_password", "bench")
        browser = playwright.chromium.launch(executable_path=which("chromium"))
        page = browser.new_page(base_url=instance.url)
        sign_in(page)
        fresh = browser.new_page(base_url=instance.url, storage_state=page.context.storage_state())
        yield Figure("A first load of the chat page", kilobytes_loaded(fresh), "KB", PAGE_KB)
        for shape in SHAPES:
            yield from measure(shape, page, user)
    model.close()


def set_password(username: str) -> None:
    from django.contrib.auth import get_user_model

    user = get_user_model().objects.get(username=username)
    user.set_password(PASSWORD)
    user.save()


def sign_in(page: Page) -> None:
    page.goto("/")
    page.get_by_label("Username").fill("bench")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url("/")


def kilobytes_loaded(page: Page) -> float:
    page.goto("/", wait_until="networkidle")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    return sum(sizes) / 1000


def deltas_of(shape: str) -> list[str]:
    opening, ending, length = SHAPES[shape]
    tokens = [f"{random.choice(WORDS)}{' ' if (n + 1) % length else ending}" for n in range(TOKENS)]
    tokens[0] = opening + tokens[0]
    return ["".join(tokens[n : n + TOKENS_PER_DELTA]) for n in range(0, TOKENS, TOKENS_PER_DELTA)]


def measure(shape: str, page: Page, user: Client) -> Iterator[Figure]:
    events: list[Json] = []
    if shape.startswith("Reasoning"):
        # The server passes reasoning on as it is.
        events += ({"type": "reasoning", "text": text} for text in deltas_of(shape))
    else:
        document, costs = GrowingDocument(), []
        for text in deltas_of(shape):
            began = time.thread_time()
            events.append({"type": "delta", "pieces": document.add(text)})
            costs.append((time.thread_time() - began) * 1000)
        yield from growth(f"{shape}, server", costs)
        sizes = [len(json.dumps(event)) for event in events]
        yield Figure(f"{shape}, bytes, last tenth over first", ratio(sizes), "times", FLAT)
    chat = user.chat()
    chat.say("Go on")
    page.goto(f"/c/{chat.id}", wait_until="networkidle")
    page.locator(".prose").evaluate("(prose) => prose.replaceChildren()")
    yield from growth(f"{shape}, browser", page.evaluate(SHOW, events))


def ratio(costs: Sequence[float]) -> float:
    tenth = len(costs) // 10
    return sum(costs[-tenth:]) / sum(costs[:tenth])


def growth(name: str, milliseconds: Sequence[float]) -> Iterator[Figure]:
    yield Figure(f"{name}, a token", sum(milliseconds) * 1000 / TOKENS, "µs")
    yield Figure(f"{name}, last tenth over first", ratio(milliseconds), "times", FLAT)
