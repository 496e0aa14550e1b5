import time
from dataclasses import dataclass, field


@dataclass
class Meter:
    """What one turn has cost so far, over all its calls to a model."""

    started: float = field(default_factory=time.monotonic)
    first_word_ms: int | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0

    @property
    def elapsed_ms(self) -> int:
        return round(1000 * (time.monotonic() - self.started))

    def note_word(self) -> None:
        if self.first_word_ms is None:
            self.first_word_ms = self.elapsed_ms

    def count(self, prompt_tokens: int, completion_tokens: int) -> None:
        self.prompt_tokens += prompt_tokens
        self.completion_tokens += completion_tokens
