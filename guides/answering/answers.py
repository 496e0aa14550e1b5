"""A question's answer, in one shape whether a template or the model gave it."""

import re
from dataclasses import dataclass
from functools import partial

from django.utils import translation
from django.utils.translation import gettext as _

from fallback.gate import Gate
from fallback.models import Policy, Purpose
from guides.answering.prompting import prompt_for
from guides.answering.wording import Wording
from guides.endpoints import endpoint_for, is_small
from guides.models import Session
from guides.plans import steps_of
from guides.reading.questions import Kind, read_question
from guides.reading.trouble import tells_of_injury
from guides.tracking import looking
from guides.tracking.matching import VAGUE
from inference.chunks import Completion
from inference.endpoints import Endpoint
from inference.errors import (
    MalformedReplyError,
    MessageRefusedError,
    ModelError,
    ModelUnavailableError,
)
from inference.metering import charged_to
from inference.prompts import PromptMessage
from inference.text import is_chinese, language_of, terms

HAN_ASSENT = re.compile(r"ok(?=了)", re.IGNORECASE)
MARKDOWN = re.compile(r"\*\*|`+|^#+ ", re.MULTILINE)
WHOLE_SENTENCES = re.compile(r".*(?:[.!?](?=\s)|[。！？])", re.DOTALL)
MAX_ANSWER_LENGTH = 4000


@dataclass(frozen=True)
class Answer:
    query: str
    query_type: Kind
    response: str
    # The tracker's, in the current step.
    confidence: float
    processing_time_ms: float


def answer(
    session: Session, query: str, image_url: str | None = None, last_reply: str = ""
) -> Answer:
    if image_url:
        looking.keep_latest(session, image_url)
    with Gate(Purpose.GUIDES) as gate, in_language_of(session, query):
        question, wording = read_question(query), Wording(session)
        if trusts(gate, session, is_plain=question.is_plain):
            response = wording.answer(question)
        else:
            request = partial(request_for, gate.policy, session, query, last_reply)
            with charged_to(session.user_id):
                written = gate.ask(request, text_of)
            response = written or wording.without_model(question, step_about(session, query))
        if tells_of_injury(query):
            warning = _("If anyone is hurt or in danger, stop and get help now.")
            response = f"{warning}\n{response}"
    return Answer(query, question.kind, response, session.confidence, gate.milliseconds)


def step_about(session: Session, query: str) -> int | None:
    """The one step that has most of the question's words, if there is such a step."""
    words = set(terms(query)) - VAGUE
    shared = [
        len(words.intersection(terms(f"{step.title} {step.description}")))
        for step in steps_of(session)
    ]
    return shared.index(max(shared)) + 1 if max(shared) and shared.count(max(shared)) == 1 else None


def trusts(gate: Gate, session: Session, *, is_plain: bool) -> bool:
    confidence = session.confidence if session.step or session.observations else None
    return gate.trusts(confidence, has_match=bool(session.step), is_understood=is_plain)


def in_language_of(session: Session, text: str) -> translation.override:
    """The guide settles what the text cannot, such as the script of 「下一步」."""
    own = language_of(steps_of(session)[0].description, fallback=translation.get_language() or "")
    return translation.override(language_of(HAN_ASSENT.sub("", text), fallback=own))


def request_for(
    policy: Policy, session: Session, query: str, last_reply: str
) -> tuple[Endpoint, list[PromptMessage]]:
    image_url = looking.latest_of(session)
    try:
        endpoint = endpoint_for(policy, has_picture=bool(image_url))
    except ModelError:
        # The built-in vision model is not up, and its text model may be.
        endpoint, image_url = endpoint_for(policy, has_picture=False), None
    if is_small(endpoint) and is_chinese(query):
        raise ModelUnavailableError(cause="")
    return endpoint, prompt_for(session, query, image_url, last_reply, endpoint)


def text_of(completion: Completion) -> str:
    """Plain and whole, as a template's is."""
    if completion.finish_reason == "content_filter" or completion.is_refusal:
        raise MessageRefusedError(cause=completion.finish_reason)
    text = MARKDOWN.sub("", completion.text).partition("\nQuestion:")[0].strip()
    if completion.finish_reason == "length" or len(text) > MAX_ANSWER_LENGTH:
        whole = WHOLE_SENTENCES.match(f"{text[:MAX_ANSWER_LENGTH]} ")
        text = whole[0] if whole else ""
    if not any(map(str.isalnum, text)):
        raise MalformedReplyError
    return text
