"""What every flow is given, and the tool-calling loop that they all write with."""

import asyncio
from dataclasses import dataclass
from typing import Any

from django.utils.text import Truncator

from conversations.errors import StepLimitError
from conversations.tools.toolbox import Toolbox
from conversations.turns.output import Output
from conversations.turns.prompting import build_prompt
from conversations.turns.turn import Turn
from core.db import in_thread
from core.text import storable
from inference import fitting
from inference.chunks import Completion
from inference.endpoints import Endpoint
from inference.errors import ToolsRefusedError
from inference.prompts import PromptMessage
from inference.reasoning import OnPiece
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

    async def speak(self, instruction: str = "", toolbox: Toolbox | None = None) -> Completion:
        return await self.converse(instruction, toolbox or self.toolbox, self.output.add)

    async def think(self, instruction: str, toolbox: Toolbox | None = None) -> str:
        """Ask the model something that is not for the user's eyes."""
        completion = await self.converse(instruction, toolbox or Toolbox({}), lambda piece: None)
        return completion.text.strip()

    async def converse(self, instruction: str, toolbox: Toolbox, on_piece: OnPiece) -> Completion:
        exchange: list[PromptMessage] = []
        for calls_left in reversed(range(MAX_MODEL_CALLS)):
            self.output.begin_paragraph()
            options: dict[str, Any] = {}
            if toolbox.tools and self.can_call_tools:
                options = {"tools": toolbox.schemas} | (
                    {} if calls_left else {"tool_choice": "none"}
                )
            try:
                completion = await self.ask(instruction, exchange, on_piece, options)
            except ToolsRefusedError:
                if exchange:
                    raise
                self.can_call_tools = False
                completion = await self.ask(instruction, exchange, on_piece, {})
            if not completion.tool_calls:
                return completion
            if calls_left:
                calls = enumerate(completion.tool_calls)
                results = await asyncio.gather(*(self.run(toolbox, call, n) for n, call in calls))
                exchange += [completion.as_message(), *results]
        raise StepLimitError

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
            note = f"\n\n[For this reply only: {instruction}]" if instruction else ""
            return [*earlier, last | {"content": last["content"] + note}, *exchange]

        async def rebuild(budget: int) -> list[PromptMessage]:
            return completed(await in_thread(build_prompt, self.turn, budget))

        prompt = completed(self.prompt)
        return await fitting.ask(self.endpoint, prompt, on_piece, rebuild=rebuild, **options)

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
