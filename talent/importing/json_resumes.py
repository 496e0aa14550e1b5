"""The JSON Resume format. Only what is named here is read, which leaves out the photo."""

from collections.abc import Iterable
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import BeforeValidator, Field, ValidationError

from core.errors import InvalidInputError
from core.imports import Record, describe
from talent import places
from talent.education import level_of
from talent.importing.careers import years_of
from talent.importing.contacts import PROFILE
from talent.importing.headers import Target

Texts = Annotated[list[str], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]


class Location(Record):
    city: str = ""
    region: str = ""
    countrycode: str = ""


class Entry(Record):
    """The sections' entries differ only in which of these they have."""

    name: str = ""
    company: str = ""
    title: str = ""
    position: str = ""
    organization: str = ""
    institution: str = ""
    studytype: str = ""
    area: str = ""
    language: str = ""
    summary: str = ""
    description: str = ""
    url: str = ""
    startdate: str = ""
    enddate: str = ""
    highlights: Texts = []
    keywords: Texts = []

    def __str__(self) -> str:
        heading = [self.title, self.position, self.studytype, self.area]
        heading += [self.name, self.company, self.organization, self.institution]
        lines = [", ".join(filter(None, heading)), self.summary, self.description]
        return "\n".join(filter(None, [*lines, *self.highlights, ", ".join(self.keywords)]))


class Basics(Entry):
    label: str = ""
    email: str = ""
    phone: str = ""
    location: Location = Field(default_factory=Location)
    profiles: list[Entry] = []


class Resume(Record):
    basics: Basics
    work: list[Entry] = []
    education: list[Entry] = []
    skills: list[Entry] = []
    languages: list[Entry] = []
    projects: list[Entry] = []
    volunteer: list[Entry] = []
    certificates: list[Entry] = []
    awards: list[Entry] = []
    publications: list[Entry] = []


def details_in(data: Any) -> dict[Target, Iterable[str]]:
    try:
        resume = Resume.model_validate(data)
    except ValidationError as error:
        raise InvalidInputError(_("This is not a JSON Resume: %s") % describe(error)) from None
    basics, place = resume.basics, resume.basics.location
    country = places.countries().get(place.countrycode.upper(), place.countrycode)
    links = [profile.url for profile in basics.profiles if PROFILE.match(profile.url)]
    jobs = sorted(resume.work, key=lambda job: job.startdate, reverse=True)
    degrees = [f"{each.studytype} {each.area}".strip() for each in resume.education]
    story = [*jobs, *resume.projects, *resume.education, *resume.volunteer]
    story += [*resume.certificates, *resume.awards, *resume.publications]
    return {
        Target.NAME: [basics.name],
        Target.EMAIL: [basics.email],
        Target.PHONE: [basics.phone],
        Target.URL: [basics.url] if basics.url else links[:1],
        Target.TITLE: [basics.label, *(job.position for job in jobs[:1])],
        Target.LOCATION: [", ".join(filter(None, [place.city, place.region, country]))],
        Target.SKILLS: [name for skill in resume.skills for name in (skill.name, *skill.keywords)],
        Target.YEARS: years_of((job.startdate, job.enddate) for job in jobs),
        Target.EDUCATION: sorted(degrees, key=lambda degree: -(level_of(degree) or 0))[:1],
        Target.LANGUAGES: [each.language or each.name for each in resume.languages],
        Target.EXTRA: [job.name or job.company for job in jobs],
        Target.TEXT: [basics.summary, *map(str, story)],
    }
