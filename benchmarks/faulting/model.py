"""A model that mostly answers, and otherwise hangs, stalls, refuses or cuts off."""

import random
from collections import Counter

from harness.scripted_model import Call, Hangup, Refusal, Script, Step, says

# A user who reads this knows that nothing more will come, and presses Stop.
LAST_WORD = "hmm"
WEIGHTS = {"answers": 40, "hangs": 3, "stalls": 1, "refuses": 3, "cuts off": 3}
# Longer than a turn's lease.
STALL_SECONDS = 12.0


class Moods:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.counts: Counter[str] = Counter()

    def __call__(self, call: Call) -> Script:
        [mood] = self.random.choices(list(WEIGHTS), list(WEIGHTS.values()))
        self.counts[mood] += 1
        words: list[Step] = [step for number in range(20) for step in (f"w{number} ", 0.05)]
        match mood:
            case "hangs":
                return [*words[:6], LAST_WORD, 3600.0]
            case "stalls":
                return says(STALL_SECONDS, *words)
            case "refuses":
                return Refusal(self.random.choice([401, 429, 500]), {"error": {"message": "No."}})
            case "cuts off":
                return [*words[:10], Hangup()]
        return says(*words)
