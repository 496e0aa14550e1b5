"""The keys of a candidate's `values`. A value that is not known has no key."""

from enum import StrEnum

from django.utils.translation import gettext_lazy as _


class Kind(StrEnum):
    NUMBER = "number"
    # A list of texts, even where there is only ever one.
    CHOICE = "choice"
    FLAG = "flag"
    # Shown as it is, and searched as part of the candidate's free text.
    TEXT = "text"


TITLE, CITY, COUNTRY, SKILLS, LANGUAGES = "title", "city", "country", "skills", "languages"
YEARS, SALARY, EDUCATION, DEGREE = "years", "salary", "education", "degree"
# Followed by the column's header. A trait is a score from 0 to 100.
TRAIT, EXTRA = "trait:", "extra:"
# What a trait is at least when it is high, and at most when it is low.
HIGH, LOW = 70, 30

# Countries and languages are stored by their English names.
STANDARD = {
    TITLE: (_("Title"), Kind.CHOICE),
    CITY: (_("City"), Kind.CHOICE),
    COUNTRY: (_("Country"), Kind.CHOICE),
    SKILLS: (_("Skills"), Kind.CHOICE),
    YEARS: (_("Years of experience"), Kind.NUMBER),
    # One of the levels below. `DEGREE` holds the words that it was read from.
    EDUCATION: (_("Education"), Kind.NUMBER),
    DEGREE: (_("Degree"), Kind.TEXT),
    SALARY: (_("Salary"), Kind.NUMBER),
    LANGUAGES: (_("Languages"), Kind.CHOICE),
}

NO_SCHOOL, PRIMARY, SECONDARY, SOME_COLLEGE, ASSOCIATE, BACHELOR, MASTER, PROFESSIONAL, DOCTOR = (
    range(9)
)
LEVELS = {
    NO_SCHOOL: _("No formal education"),
    PRIMARY: _("Primary school"),
    SECONDARY: _("Secondary school"),
    SOME_COLLEGE: _("Some college"),
    ASSOCIATE: _("Associate degree"),
    BACHELOR: _("Bachelor's degree"),
    MASTER: _("Master's degree"),
    PROFESSIONAL: _("Professional degree"),
    DOCTOR: _("Doctorate"),
}
# Common headers of traits, which are shown in the user's language.
TRAIT_NAMES = {
    "Communication": _("Communication"),
    "Leadership": _("Leadership"),
    "Creativity": _("Creativity"),
    "Extraversion": _("Extraversion"),
    "Teamwork": _("Teamwork"),
    "Analytical thinking": _("Analytical thinking"),
    "Stress tolerance": _("Stress tolerance"),
}


def label_of(key: str) -> str:
    if key in STANDARD:
        return str(STANDARD[key][0])
    header = header_of(key)
    return str(TRAIT_NAMES.get(header, header)) if key.startswith(TRAIT) else header


def header_of(key: str) -> str:
    return key.partition(":")[2]
