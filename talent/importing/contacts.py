"""What an email address, a phone number, a link and a job title look like."""

import re

from django.utils.translation import gettext as _

EMAIL = re.compile(r"(?a:[\w.+'%-]{1,64})@(?:[^\W_][\w-]{0,62}\.){1,8}[A-Za-z]{2,24}")
PHONE = re.compile(
    r"(?<![\w/.-])(?:\+\d|\(\d|0\d|1[3-9]\d|\d{3}[-.](?=\d{3}[-.]))[\d ().-]{6,16}\d", re.ASCII
)
PROFILE = re.compile(r"(?:https?://)?(?:\w{2,3}\.)?(?:linkedin\.com/in|github\.com)/[\w%-]+", re.I)
LINK = re.compile(r"(?:https?://)?(?:www\.)?((?:[\w-]+\.)+[a-z]{2,}(?:[/?]\S*?)?)/?", re.I)
# Matched against folded text.
JOB = re.compile(
    r"\b(?:engineer|developer|programmer|designer|manager|analyst|scientist|administrator|architect"
    r"|specialist|consultant|director|researcher|executive|officer|assistant|accountant|teacher"
    r"|nurse|technician|coordinator|recruiter|representative|writer|editor|intern|lead|founder"
    r"|c[etfo]o)\b|工程师|设计师|分析师|架构师|会计师|科学家|经理|主管|总监|专员|助理|顾问|研究员|程序员|教师|护理师"
)


def read_email(cell: str) -> str:
    if not (match := EMAIL.search(cell)) or len(match[0]) > 254:
        raise ValueError(_("“%s” is not an email address.") % cell[:50])
    return match[0].lower()


def read_url(cell: str) -> str:
    """In one form, so that it is known again. What is no web address is left out."""
    match = LINK.fullmatch(cell[:400])
    return f"https://{match[1]}" if match else ""
