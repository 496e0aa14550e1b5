from dataclasses import dataclass


@dataclass(frozen=True)
class Mode:
    """How far activation spreads from what a query matches."""

    # From a memory to those that share a keyword with it, and so on.
    hops: int
    # The share that survives each hop.
    carry: float
    # Along a conversation, in turns. A question always passes activation to its answer.
    reach: int
    # The least score that is worth returning.
    floor: float


MODES = {
    "focused": Mode(hops=0, carry=0, reach=0, floor=0.2),
    "balanced": Mode(hops=1, carry=0.5, reach=2, floor=0.1),
    "creative": Mode(hops=3, carry=0.7, reach=4, floor=0.05),
}
BALANCED = MODES["balanced"]
