"""How far the built-in models have got, shared between processes as small files."""

import json
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from pathlib import Path

from django.conf import settings
from django.utils.translation import gettext as _

EMBEDDER, CHAT, VISION = PARTS = ("embedder", "chat", "vision")


class Stage(StrEnum):
    # The launcher is running, and will start this model when it is asked for.
    IDLE = "idle"
    STARTING = "starting"
    DOWNLOADING = "downloading"
    CONVERTING = "converting"
    READY = "ready"
    FAILED = "failed"


@dataclass(frozen=True)
class Progress:
    stage: str = Stage.STARTING
    model: str = ""
    done: int = 0
    total: int = 0
    error: str = ""
    # Why the small model is answering in place of the standard one.
    stand_in_cause: str = ""
    url: str = ""
    key: str = field(default="", repr=False)

    @property
    def is_downloading(self) -> bool:
        return self.stage == Stage.DOWNLOADING

    @property
    def is_under_way(self) -> bool:
        return self.stage not in (Stage.IDLE, Stage.READY, Stage.FAILED)

    @property
    def percent(self) -> int:
        return 100 * self.done // max(self.total, 1)

    def describe(self) -> str:
        if self.stand_in_cause:
            return (
                _(
                    "The standard model could not be fetched, so the much weaker, English-only "
                    "%(model)s is answering. Connect a better model in the admin, under Providers, "
                    "or run `rolecall fetchmodels` and restart."
                )
                % {"model": self.model}
                + f" {self.stand_in_cause}"
            )
        sentences: dict[str, str] = {
            Stage.STARTING: _("Starting the built-in models…"),
            Stage.DOWNLOADING: _("Downloading %(model)s…"),
            Stage.CONVERTING: _("Preparing %(model)s…"),
            Stage.READY: _("%(model)s is ready."),
            Stage.FAILED: _("A built-in model could not start. %(error)s"),
        }
        return sentences[self.stage] % {"model": self.model, "error": self.error}


def file_of(part: str) -> Path:
    return settings.RUN_DIR / f"{part}.json"


def report(part: str, progress: Progress) -> None:
    draft = file_of(part).with_suffix(".new")
    draft.write_text(json.dumps(asdict(progress)))
    draft.replace(file_of(part))


def fail(part: str, error: str) -> None:
    report(part, Progress(Stage.FAILED, error=error))


def read(part: str) -> Progress | None:
    try:
        state = Progress(**json.loads(file_of(part).read_bytes()))
    except FileNotFoundError:
        return None
    is_about_to_start = state.stage == Stage.IDLE and request_of(part).exists()
    return Progress() if is_about_to_start else state


def request_of(part: str) -> Path:
    """While this file exists, someone is waiting for the launcher to start the model."""
    return file_of(part).with_suffix(".wanted")


def clear() -> None:
    for part in PARTS:
        file_of(part).unlink(missing_ok=True)
        request_of(part).unlink(missing_ok=True)
