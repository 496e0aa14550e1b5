"""Bar charts for the admin, which its `timeline.html` and `breakdown.html` draw."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    # Of the chart's greatest value.
    percent: int


@dataclass(frozen=True)
class Chart:
    title: str
    bars: list[Bar]
    unit: str = ""

    @property
    def greatest(self) -> float:
        return max((bar.value for bar in self.bars), default=0)


def chart(title: str, values: Iterable[tuple[object, float]], unit: str = "") -> Chart:
    pairs = list(values)
    greatest = max((value for _label, value in pairs), default=0) or 1
    return Chart(
        title,
        [Bar(str(label), value, round(100 * value / greatest)) for label, value in pairs],
        unit,
    )
