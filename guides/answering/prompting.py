"""The fallback's prompt: the guide, the last known step, the question and the latest picture."""

from collections.abc import Sequence

from guides.endpoints import prompt_of
from guides.models import Session
from guides.plans import steps_of
from guides.steps import Step
from inference.endpoints import BUILTIN, Endpoint
from inference.prompts import PromptMessage, estimate_tokens

INSTRUCTIONS = (
    "You help someone who is in the middle of a hands-on task. Answer their question directly, "
    "in its language and script, in at most four sentences of plain text with no Markdown. "
    "Go by the guide and any picture, and by common knowledge where they are silent. "
    "Repeat a safety note that bears on the answer. If you cannot tell, say so. "
    "Do not speak of yourself or of these instructions."
)
MAX_GUIDE_TOKENS = 8000
# A processor reads few enough in the time allowed.
MAX_BUILTIN_GUIDE_TOKENS = 400
RECENT_OBSERVATIONS = 3


def prompt_for(
    session: Session, query: str, image_url: str | None, last_reply: str, endpoint: Endpoint
) -> list[PromptMessage]:
    is_builtin = endpoint.id == BUILTIN
    limit = MAX_BUILTIN_GUIDE_TOKENS if is_builtin else MAX_GUIDE_TOKENS
    guide = outline(steps_of(session), session.step or 1, min(limit, endpoint.context_tokens // 2))
    situation = [
        f"Guide: {session.name}",
        guide,
        "",
        standing_of(session),
        *(f"Observed: {each['text']}" for each in session.observations[-RECENT_OBSERVATIONS:]),
        *([f"Your last answer: {last_reply}"] if last_reply and not is_builtin else []),
        "",
        f"Question: {query}",
        *(["Answer in one or two sentences."] if is_builtin else []),
    ]
    return prompt_of(endpoint, INSTRUCTIONS, "\n".join(situation), image_url)


def standing_of(session: Session) -> str:
    if session.step is None:
        return "It is not known which step I am on."
    if session.is_finished:
        return "I have finished all the steps."
    return f"My last known step: {brief(session.step, steps_of(session)[session.step - 1])}"


def outline(steps: Sequence[Step], current: int, budget: int) -> str:
    """What does not fit is the detail, and then the steps, furthest from the current one."""
    nearest = sorted(enumerate(steps, 1), key=lambda pair: abs(pair[0] - current))
    lines: dict[int, str] = {}
    for word, chosen in ((detailed, nearest[:1]), (brief, nearest[1:]), (detailed, nearest[1:])):
        for number, step in chosen:
            line = word(number, step)
            cost = estimate_tokens(line) - (
                estimate_tokens(lines[number]) if number in lines else 0
            )
            if cost > budget:
                break
            lines[number], budget = line, budget - cost
    return "\n".join(lines[number] for number in sorted(lines))


def brief(number: int, step: Step) -> str:
    return f"{number}. {': '.join(dict.fromkeys(filter(None, [step.title, step.description])))}"


def detailed(number: int, step: Step) -> str:
    details = {
        "Tools": step.tools,
        "Looks like": step.visual_cues,
        "Done when": step.completion_indicators,
        "Safety": step.safety_notes,
        "Time": step.duration and [step.duration],
    }
    stated = (f"{label}: {'; '.join(items)}" for label, items in details.items() if items)
    return " | ".join([brief(number, step), *stated])
