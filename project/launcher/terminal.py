"""What the launcher tells the person who started it."""

from types import TracebackType
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, TaskID, TextColumn
from rich.progress import Progress as Bars

from inference.builtin import progress


class Terminal:
    def __init__(self) -> None:
        self.console = Console(soft_wrap=True, markup=False, highlight=False)
        self.bars = Bars(
            TextColumn("{task.description}"),
            BarColumn(),
            DownloadColumn(),
            console=self.console,
            auto_refresh=False,
            transient=True,
            disable=not self.console.is_terminal,
        )
        self.downloads: dict[str, TaskID] = {}
        self.last_lines: dict[str, str] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: object, trace: TracebackType | None) -> None:
        if self.downloads:
            self.bars.stop()

    def say(self, text: str, style: str | None = None) -> None:
        self.console.print(text, style=style)

    def greet(self, address: str, first_admin_link: str | None) -> None:
        self.say(f"RoleCall is running at {address} (Ctrl-C stops it)", style="bold")
        if first_admin_link:
            self.say(f"Create the first admin with this one-time link:\n{first_admin_link}")

    def show_progress(self) -> None:
        for part in progress.PARTS:
            if (state := progress.read(part)) and state.stage != progress.Stage.IDLE:
                self.show_bar(part, state)
                line = state.describe()
                if state.is_downloading and not self.console.is_terminal:
                    line += f" {state.percent // 10 * 10}%"
                if line != self.last_lines.get(part):
                    self.last_lines[part] = line
                    self.say(line)

    def show_bar(self, part: str, state: progress.Progress) -> None:
        if state.is_downloading:
            if part not in self.downloads:
                self.downloads[part] = self.bars.add_task(state.model)
                self.bars.start()
            self.bars.update(
                self.downloads[part],
                description=state.model,
                completed=state.done,
                total=state.total,
                refresh=True,
            )
        elif part in self.downloads:
            self.bars.remove_task(self.downloads.pop(part))
            if not self.downloads:
                self.bars.stop()
