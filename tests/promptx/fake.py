"""A stand-in for PromptX on loopback, which lays out its answers as PromptX's source does."""

import asyncio
import threading

import uvicorn
from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from starlette.responses import JSONResponse, Response

from harness.client import eventually
from harness.instance import free_port

ROLE = "assistant"


def state(name):
    return f"📍 **当前状态**：{name}\n\n---\nPowered by a test"


def quoted(engram):
    return f'💡 **记忆片段** [原子]\n   *"{engram["content"]}"*\n\n   🏷️ {engram["schema"]}\n\n'


class FakePromptX:
    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/mcp"
        self.engrams, self.calls = [], []
        self.authorization = None
        self.delay = 0
        # Said in place of every answer, after the work is done.
        self.nonsense = None

    def start(self):
        tools = MCPServer("promptx", log_level="ERROR")
        for tool in (self.action, self.remember, self.recall):
            tools.add_tool(tool, structured_output=False)
        application = self.with_sessions_only(tools.streamable_http_app())
        config = uvicorn.Config(
            application, port=self.port, log_config=None, timeout_graceful_shutdown=1
        )
        self.server = uvicorn.Server(config)
        self.thread = threading.Thread(target=self.server.run)
        self.thread.start()
        eventually(lambda: self.server.started)

    def with_sessions_only(self, application):
        """PromptX insists on the `initialize` handshake, and has no route that ends a session."""

        async def guarded(scope, receive, send):
            respond = application
            if scope.get("method") == "DELETE":
                await asyncio.sleep(self.delay)
                respond = Response(status_code=404)
            elif (b"mcp-method", b"server/discover") in scope.get("headers", []):
                error = {"code": -32000, "message": "No session"}
                respond = JSONResponse({"jsonrpc": "2.0", "id": "its own", "error": error}, 400)
            await respond(scope, receive, send)

        return guarded

    def stop(self):
        self.server.should_exit = True
        self.thread.join()

    def knows(self, content, schema):
        self.engrams.append({"content": content, "schema": schema})

    @property
    def contents(self):
        return [engram["content"] for engram in self.engrams]

    async def answer(self, tool, text):
        self.calls.append(tool)
        await asyncio.sleep(self.delay)
        return self.nonsense or text

    async def action(self, role: str, context: Context) -> str:
        self.authorization = context.request_context.request.headers.get("authorization")
        outcome = "role_activated" if role == ROLE else f"error: no role {role}"
        return await self.answer("action", state(outcome))

    async def remember(self, role: str, engrams: list[dict]) -> str:
        for engram in engrams:
            assert set(engram) == {"content", "schema", "strength", "type"}
            assert len(engram["schema"].split()) >= 2
        self.engrams += engrams
        return await self.answer("remember", state("remember_completed"))

    async def recall(self, role: str, query: str | None = None, mode: str = "balanced") -> str:
        cues = set((query or "").split())
        found = [quoted(each) for each in self.engrams if cues & set(each["schema"].split())]
        advice = "Now call remember.\n"
        return await self.answer("recall", "".join([*found, advice, state("recall_completed")]))
