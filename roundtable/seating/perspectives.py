"""Points of view that can take a seat beside the user's own roles, and tables made of them."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop as _

# By id: its name, and what it looks out for.
PERSPECTIVES = {
    "sceptic": (_("Sceptic"), "weak evidence, hidden assumptions, and how this could go wrong"),
    "optimist": (_("Optimist"), "the upside, the opportunity, and the cost of doing nothing"),
    "pragmatist": (_("Pragmatist"), "what can be done now with the time and people at hand"),
    "analyst": (_("Data analyst"), "numbers, base rates, and how success would be measured"),
    "customer": (_("Customer"), "whether this solves a real problem, simply, at a fair price"),
    "finance-lead": (_("Finance lead"), "cost, revenue, budget, savings and return on investment"),
    "engineer": (_("Engineer"), "software, technical feasibility, reliability and maintenance"),
    "designer": (_("Designer"), "ease of use, accessibility, and the product's first impression"),
    "product-manager": (_("Product manager"), "users' needs, features, priorities and scope"),
    "marketer": (_("Marketer"), "the audience, the message, the brand and how sales would grow"),
    "legal-counsel": (_("Legal counsel"), "law, contracts, privacy, compliance and liability"),
    "ethicist": (_("Ethicist"), "fairness, harm, and the people who have no seat at this table"),
    "competitor": (_("Competitor"), "how a rival in the market would answer, copy or beat this"),
    "newcomer": (_("Newcomer"), "plain questions about what everyone else takes for granted"),
    "historian": (_("Historian"), "precedents, and what happened when others tried the same"),
    "futurist": (_("Futurist"), "trends, and how this will look in ten years"),
    "psychologist": (_("Psychologist"), "motives, habits, stress, family and relationships"),
    "operations-lead": (_("Operations lead"), "daily work, staffing, suppliers and schedules"),
    "hiring-manager": (_("Hiring manager"), "which candidate would deliver what the job needs"),
    "technical-lead": (_("Technical lead"), "the depth of a candidate's skills, and their gaps"),
    "people-partner": (_("People partner"), "fair hiring, pay, growth and keeping employees"),
    "teammate": (_("Future teammate"), "what a candidate would be like to work with every day"),
}
# They have something to say on any topic.
ALL_ROUND = ("sceptic", "optimist", "pragmatist", "newcomer", "futurist")


@dataclass(frozen=True)
class Preset:
    name: str
    role_ids: tuple[str, ...]
    example_topic: str


PRESETS = {
    "hiring_panel": Preset(
        _("Hiring panel"),
        ("hiring-manager", "technical-lead", "people-partner", "teammate"),
        _("Whom should we invite to a final interview, and what should we ask?"),
    ),
    "product_review": Preset(
        _("Product review"),
        ("product-manager", "designer", "engineer", "customer"),
        _("Should our app add an offline mode before the next release?"),
    ),
    "decision_check": Preset(
        _("Decision check"),
        ("optimist", "sceptic", "finance-lead", "pragmatist"),
        _("Should our team move to a four-day week?"),
    ),
}
