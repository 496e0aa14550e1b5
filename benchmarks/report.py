"""Figures beside their targets."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console
from rich.table import Table


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def is_missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    @property
    def target(self) -> str:
        bounds = (("≤", self.at_most), ("≥", self.at_least))
        return " ".join(
            f"{sign} {bound:g} {self.unit}" for sign, bound in bounds if bound is not None
        )


def p95(samples: Sequence[float]) -> float:
    return statistics.quantiles(samples, n=20)[-1]


def show(title: str, figures: Sequence[Figure]) -> None:
    table = Table("Measure", "Result", "Target", "", title=title, title_justify="left")
    for figure in figures:
        verdict = figure.target and ("MISSED" if figure.is_missed else "met")
        table.add_row(figure.name, f"{figure.value:.1f} {figure.unit}", figure.target, verdict)
    Console(width=120).print(table)
