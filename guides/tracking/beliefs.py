"""The probability that the user is on each step: a forward filter over the steps' order."""

import numpy as np

from inference.embeddings import Vector

# The odds of staying on a step of ordinary length, against going on to the next one.
STAYING = 0.4
# A camera looks again in seconds, and a person reports when something has changed.
STAYING_ON_CAMERA = 3
# The odds of passing a step of ordinary length without a word.
PASSING = 0.6
# Shared among all the steps, so that clear evidence can lead anywhere.
JUMPING = 0.03
# How much of the belief an observation that fits no step puts in doubt.
DOUBT = 0.15


def expected(sizes: Vector, belief: Vector | None, staying: float = STAYING) -> Vector:
    """Where the next observation will find the user. A longer step takes longer to leave."""
    count = len(sizes)
    lengths = (sizes / sizes.mean()).clip(0.25, 1.5) ** 2
    starts = np.cumsum([0, *lengths])
    # The first row is for someone who has not begun.
    ahead = np.arange(count) - np.arange(-1, count)[:, np.newaxis]
    passed = (starts[:-1] - starts[:, np.newaxis]).clip(0)
    odds = np.select([ahead > 0, ahead == 0], [PASSING**passed, staying * lengths])
    odds += JUMPING / count
    moves = odds / odds.sum(axis=1, keepdims=True)
    return moves[0] if belief is None else belief @ moves[1:]


def looking_back(prior: Vector, step: int) -> Vector:
    """Half of the belief is shared among the steps so far."""
    return (prior + (np.arange(len(prior)) < step) / step) / 2


def updated(prior: Vector, log_odds: Vector) -> Vector:
    weights = prior * np.exp(log_odds - log_odds.max())
    return weights / weights.sum()


def doubted(sizes: Vector, belief: Vector, step: int) -> Vector:
    """They may have gone on unseen. However long that lasts, the belief stays near the step."""
    return (1 - DOUBT) * belief + DOUBT * expected(sizes, certain(len(sizes), step))


def certain(count: int, step: int) -> Vector:
    return np.eye(1, count, step - 1)[0]
