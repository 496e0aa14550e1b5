"""The launcher's model processes: `python -m inference.builtin embedder|chat|vision`."""

import secrets
import signal
import sys
from functools import partial

from core.errors import SetupError
from inference.builtin import catalog, preparing, progress
from inference.builtin.progress import Progress, Stage


def prepare_embedder(report: preparing.Report) -> None:
    preparing.prepare(catalog.EMBEDDER, report)
    report(Progress(Stage.READY, catalog.EMBEDDER.name))


def serve_chat(report: preparing.Report) -> None:
    serve(report, *preparing.prepare_chat_model(report))


def serve_vision(report: preparing.Report) -> None:
    preparing.prepare(catalog.SMALL_VISION, report)
    serve(report, catalog.SMALL_VISION)


def serve(report: preparing.Report, model: catalog.BuiltinModel, stand_in_cause: str = "") -> None:
    from inference.builtin import server  # The embedder's process has no use for llama.cpp.

    key = secrets.token_urlsafe(32)
    running = server.start(model, key)
    url = f"{running.listening_address}/v1"
    report(Progress(Stage.READY, model.name, stand_in_cause=stand_in_cause, url=url, key=key))
    # llama.cpp's own handler would stop its server and leave this process running.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.pause()


JOBS = {
    progress.EMBEDDER: prepare_embedder,
    progress.CHAT: serve_chat,
    progress.VISION: serve_vision,
}

if __name__ == "__main__":
    # Unwinding lets the hub's client remove a half-finished download.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    part = sys.argv[1]
    try:
        JOBS[part](partial(progress.report, part))
    except (SetupError, OSError, RuntimeError) as error:
        progress.fail(part, str(error))
