"""What every flow is given, and the tool-calling loop that they all write with."""

import asyncio
from dataclasses import dataclass
from typing import Any

from django.utils.text import Truncator

from conversations.errors import StepLimitError
from conversations.flows import client_tools
from conversations.tools.toolbox import Toolbox
from conversations.turns.brief import Brief
from conversations.turns.output import Output
from conversations.turns.prompting import build_prompt
from conversations.turns.turn import Turn
from core.db import in_thread
from core.text import storable
from inference import fitting
from inference.chunks import Completion
from inference.endpoints import Endpoint
from inference.errors import ToolsRefusedError
from inference.prompts import PromptMessage, estimate_written, joined, prompt_tokens, user_message
from inference.reasoning import OnPiece, Piece
from inference.tool_calls import Call

MAX_MODEL_CALLS = 6
MAX_CALLS_AT_ONCE = 8
MAX_SHOWN_LENGTH = 2000


@dataclass
class Task:
    turn: Turn
    output: Output
    endpoint: Endpoint
    prompt: list[PromptMessage]
    toolbox: Toolbox
    topics: set[str]
    can_call_tools: bool
    # Why the model ended the last thing that it said to the user.
    finish_reason: str = "stop"

    async def speak(self, instruction: str = "", toolbox: Toolbox | None = None) -> Completion:
        brief = self.turn.brief or Brief([])
        completion = await self.converse(
            instruction, toolbox or self.toolbox, self.output.add, brief
        )
        self.finish_reason = completion.finish_reason
        return completion

    async def think(self, instruction: str, toolbox: Toolbox | None = None) -> str:
        """Ask the model something that is not for the user's eyes."""
        completion = await self.converse(
            instruction, toolbox or Toolbox({}), lambda piece: None, Brief([])
        )
        return completion.text.strip()

    async def converse(
        self, instruction: str, toolbox: Toolbox, on_piece: OnPiece, brief: Brief
    ) -> Completion:
        offered = client_tools.offer(brief.tools, self.endpoint)
        theirs = {schema["function"]["name"] for schema in offered.get("tools", [])}
        toolbox = toolbox.only(name for name in toolbox.tools if name not in theirs)
        exchange, sampling = list(brief.exchange), brief.options
        if offered or exchange:
            await self.make_room(client_tools.size_of([offered, exchange, toolbox.schemas]))
        for calls_left in reversed(range(MAX_MODEL_CALLS)):
            self.output.begin_paragraph()
            options = dict(offered)
            if toolbox.tools and self.can_call_tools and not brief.tools.must_call:
                options["tools"] = [*toolbox.schemas, *offered.get("tools", [])]
                options |= {} if calls_left else {"tool_choice": "none"}
            try:
                completion = await self.ask(instruction, exchange, on_piece, sampling | options)
            except ToolsRefusedError:
                if exchange or brief.tools.must_call:
                    raise
                self.can_call_tools = False
                completion = await self.ask(instruction, exchange, on_piece, sampling)
            if not completion.tool_calls:
                return completion
            # Any call to our own tools beside them is dropped, and can be made again afterwards.
            if wanted := [c for c in completion.tool_calls if c["function"]["name"] in theirs]:
                client_tools.hand_over(wanted, self.output)
                raise client_tools.ClientCalledError
            if calls_left:
                calls = enumerate(completion.tool_calls)
                results = await asyncio.gather(*(self.run(toolbox, call, n) for n, call in calls))
                exchange += [completion.as_message(), *results]
        raise StepLimitError

    async def make_room(self, tokens: int) -> None:
        budget = fitting.budget_of(self.endpoint) - tokens
        if prompt_tokens(self.prompt) > budget:
            self.prompt = await in_thread(build_prompt, self.turn, budget)

    async def ask(
        self,
        instruction: str,
        exchange: list[PromptMessage],
        on_piece: OnPiece,
        options: dict[str, Any],
    ) -> Completion:
        def completed(prompt: list[PromptMessage]) -> list[PromptMessage]:
            # At the very end, so that every call of a turn shares its beginning.
            *earlier, last = prompt
            if instruction:
                last = joined(last, user_message(f"[For this reply only: {instruction}]"))
            return [*earlier, last, *exchange]

        async def rebuild(budget: int) -> list[PromptMessage]:
            return completed(await in_thread(build_prompt, self.turn, budget))

        prompt, heard_bytes = completed(self.prompt), 0

        def hear(piece: Piece) -> None:
            nonlocal heard_bytes
            heard_bytes += len(piece.text.encode())
            on_piece(piece)

        try:
            completion = await fitting.ask(self.endpoint, prompt, hear, rebuild=rebuild, **options)
        except BaseException:
            # Stopped or cut off, the server never says what it has used.
            if heard_bytes:
                self.turn.meter.count(prompt_tokens(prompt), estimate_written(heard_bytes))
            raise
        self.turn.meter.count(completion.prompt_tokens, completion.completion_tokens)
        return completion

    async def run(self, toolbox: Toolbox, call: Call, number: int) -> PromptMessage:
        name, arguments = (str(call["function"][part]) for part in ("name", "arguments"))
        if number < MAX_CALLS_AT_ONCE:
            tool = toolbox.tools.get(name)
            step = self.output.begin_step("tool", storable(name[:100]), input=shown(arguments))
            worked, result = await toolbox.call(name, arguments)
            kept = shown(result) if not tool or tool.keeps_result or not worked else ""
            self.output.end_step(step, worked, output=kept, credit=tool.credit if tool else {})
        else:
            worked, result = False, f"Make at most {MAX_CALLS_AT_ONCE} calls at once."
        content = result if worked else f"Error: {result}"
        return {"role": "tool", "tool_call_id": call["id"], "content": content}


def shown(text: str) -> str:
    return storable(Truncator(text[: 2 * MAX_SHOWN_LENGTH]).chars(MAX_SHOWN_LENGTH))
