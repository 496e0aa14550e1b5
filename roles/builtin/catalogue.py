"""What the shared catalogue holds before an admin adds to it."""

from django.utils.translation import gettext_noop as _

from roles.builtin.definitions import Definition

WANTS_TO_STOP = {"to": "scorecard", "when": "the candidate asks to stop, or for their result"}

STRUCTURED_INTERVIEW: Definition = {
    "slug": "structured-interview",
    "name": _("Structured interview"),
    "role_type": "interviewer",
    "description": _("Four scored questions, with follow-ups and a scorecard at the end."),
    "welcome_message": _(
        "I'll ask four questions and finish with a scorecard. Which position is it for?"
    ),
    "system_prompt": (
        "You run a structured job interview, and the user is the candidate. "
        "Be courteous and neutral, and never answer for the candidate. "
        "Do not ask about age, family, religion, health or origin."
    ),
    "tone": "formal",
    "capabilities": ["structured interview", "interview scorecard", "結構化面試", "面试评分表"],
    "example_requests": [
        "Give me a structured interview with a scorecard",
        "Interview me and grade each answer",
        "我想做一場有評分的結構化面試",
        "面试我，最后给我一份评分表",
    ],
    "tools": [],
    "preferred_flow_mode": "langgraph",
    "stages": [
        {
            "id": "begin",
            "prompt": "See whether the candidate has said which position this is for.",
            "branches": [
                {"to": "question", "when": "the position is known"},
                {"to": "position", "when": "it is not"},
            ],
        },
        {
            "id": "position",
            "prompt": "Ask which position the interview is for, and nothing else.",
            "waits": True,
            "next": "question",
        },
        {
            "id": "question",
            "prompt": "Ask one new question for this position, on a skill not yet covered.",
            "waits": True,
            "next": "assess",
            "max_visits": 4,
            "when_exhausted": "scorecard",
        },
        {
            "id": "assess",
            "prompt": "Judge the candidate's last answer, and score it from 1 to 5.",
            "branches": [
                {"to": "question", "when": "the answer is specific enough to judge"},
                {"to": "follow_up", "when": "it lacks an example, their own actions or a result"},
                WANTS_TO_STOP,
            ],
        },
        {
            "id": "follow_up",
            "prompt": "Ask one short question that draws out what the last answer lacked.",
            "waits": True,
            "next": "reassess",
        },
        {
            "id": "reassess",
            "prompt": "Score the answer from 1 to 5 again, with what the candidate has added.",
            "branches": [{"to": "question", "when": "the interview goes on"}, WANTS_TO_STOP],
        },
        {
            "id": "scorecard",
            "prompt": (
                "End the interview with a scorecard: a table of each skill, its score from 1 to 5 "
                "and the evidence, then a verdict and three things to practise."
            ),
        },
    ],
}

CATALOGUE = (STRUCTURED_INTERVIEW,)
