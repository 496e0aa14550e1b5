"""Divides the text of a memory into sentences that can each be kept without the others."""

import re

from inference.text import fold
from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading.patterns import any_of
from memory.reading.splitting import Clause, clauses_in
from memory.reading.standing import is_standing
from memory.reading.subjects import understood_subject, with_subject

SUBJECT = any_of(
    r"(?:i|im|we)\b|my name\b|(?P<third_person>(?:the )?user\b(?!'s))",
    rf"(?:我|用户|使用者)(?!们?[的家]?{zh.OTHER_PERSON})",
)
STANDS_ALONE = any_of(r"(?:my|our|the) .+ (?:is|are|has|\w+s) |我|.{2,12}[是在][^ -~]")
SOMEBODY_ELSE = any_of(zh.OTHER_PERSON, zh.PET)
# A job and an employer change independently. Each form comes with the two sentences it holds.
JOB_AND_EMPLOYER = {
    rf"(i'?m|i am|i work as) (an? .*{en.OCCUPATION}) (?:at|for) (.+)": ("{0} {1}", "I work at {2}"),
    rf"((?:i'?m|i am) an? .*{en.OCCUPATION}) in ([\w ]+)": ("{0}", "I work in {1}"),
    r"(i work (?:at|for) .+) as (an? .+)": ("{0}", "I work as {1}"),
    rf"(我)(?:现在|目前)?在(.{{2,12}}?)([当做].{{0,8}}{zh.OCCUPATION})": ("{0}在{1}工作", "{0}{2}"),
}


def parts_of(text: str) -> list[str]:
    """The whole text, undivided, if some clause would not make sense alone."""
    clauses = clauses_in(text)
    parts: list[str] = []
    stated: Clause | None = None
    for clause in clauses:
        if SUBJECT.match(clause.folded):
            stated, part = clause, clause.text
        elif stated and (subject := understood_subject(clause, stated)):
            part = with_subject(clause, same_person(stated) or subject)
        elif len(clauses) == 1 or STANDS_ALONE.match(clause.folded) or is_standing(clause.text):
            stated, part = None, clause.text
        else:
            return [text.rstrip(".。")]
        if SOMEBODY_ELSE.search(clause.folded):
            stated = None
        parts += job_and_employer(part) or [part]
    return parts


def same_person(clause: Clause) -> str:
    """After "User lives in Lima", the verbs that follow agree with "User"."""
    subject = SUBJECT.match(clause.folded)
    return f"{clause.text[: subject.end()]} " if subject and subject["third_person"] else ""


def job_and_employer(text: str) -> list[str]:
    for form, sentences in JOB_AND_EMPLOYER.items():
        if found := re.fullmatch(form, fold(text)):
            groups = [text[slice(*span)] for span in found.regs[1:]]
            return [sentence.format(*groups) for sentence in sentences]
    return []
