"""The one place where a local decision is trusted or not, and where that is logged."""

import time
from collections.abc import Callable
from typing import Any, Self, TypeVar

from core.errors import RoleCallError
from fallback import log
from fallback.calling import GuardedCall
from fallback.models import Decision, Outcome, Purpose, Trigger
from fallback.policies import policy_for
from inference.chunks import Completion
from inference.endpoints import Endpoint
from inference.prompts import PromptMessage
from inference.waiting import wait_for

T = TypeVar("T")

# Kept back from the deadline, to write and send an answer without the model.
MARGIN = 0.25


class Gate:
    """Spans one decision, and logs it on leaving."""

    def __init__(self, purpose: Purpose) -> None:
        self.began = time.monotonic()
        self.policy = policy_for(purpose)
        self.decision = Decision(purpose=purpose, outcome=Outcome.LOCAL)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        if kind is None:
            self.decision.milliseconds = self.milliseconds
            log.record(self.decision)

    @property
    def milliseconds(self) -> float:
        return round(1000 * (time.monotonic() - self.began), 2)

    def trusts(
        self, confidence: float | None, *, has_match: bool = True, is_understood: bool = True
    ) -> bool:
        """With no state there is no confidence."""
        self.decision.confidence = confidence
        if confidence is None:
            self.decision.trigger = Trigger.NO_STATE
        elif not has_match:
            self.decision.trigger = Trigger.NO_MATCH
        elif not is_understood:
            self.decision.trigger = Trigger.NOT_UNDERSTOOD
        elif confidence < self.policy.threshold:
            self.decision.trigger = Trigger.LOW_CONFIDENCE
        else:
            return True
        self.decision.outcome = Outcome.NOT_ASKED
        return False

    def ask(
        self,
        request: Callable[[], tuple[Endpoint, list[PromptMessage]]],
        read: Callable[[Completion], T],
        **options: Any,
    ) -> T | None:
        """What `read` makes of the model's completion, or None: it raises to reject one."""
        if not self.policy.is_enabled:
            return None
        try:
            endpoint, prompt = request()
            self.decision.model = endpoint.model
            call = GuardedCall(self.policy, self.decision, endpoint, prompt, read, options)
            answer = wait_for(call.run(self.began + self.policy.deadline - MARGIN))
        except RoleCallError as error:
            self.decision.outcome, self.decision.error_type = Outcome.FAILED, error.error_type
            log.warn(self.decision, error)
            return None
        self.decision.outcome = Outcome.ANSWERED
        return answer
