"""Turns what a user says about the answers into standing instructions."""

from dataclasses import replace

from inference.text import HAN_CHARACTER, fold, language_of
from memory.reading import orders, styles
from memory.reading.complaints import wish_behind
from memory.reading.splitting import Clause


def instructions_in(clauses: list[Clause], message: str) -> list[tuple[str, str]]:
    """Each standing instruction, and the words that it rests on."""
    context = message[: clauses[-1].end] if clauses else ""
    found: list[tuple[str, str]] = []
    complaint: Clause | None = None
    is_reaction = True
    for clause in with_conditions(clauses, message):
        instruction = instruction_in(clause, context, is_reaction=is_reaction)
        if instruction is None and complaint and is_remedy(clause):
            instruction = clause.text
        if instruction is None:
            is_reaction = is_reaction and bool(orders.SMALL_TALK.fullmatch(clause.folded))
            complaint = None
            continue
        start = clause.start
        if complaint and is_same_wish(found[-1][0], instruction):
            start, instruction = complaint.start, found.pop()[0]
        found.append((instruction, message[start : clause.end]))
        complaint = clause if instruction != clause.text else None
    return found


def with_conditions(clauses: list[Clause], message: str) -> list[Clause]:
    """Keeps "when you write code" with the order that it limits."""
    joined: list[Clause] = []
    for clause in clauses:
        if joined and joined[-1].mark == "," and orders.CONDITION.match(joined[-1].folded):
            text = message[joined[-1].start : clause.end]
            joined[-1] = replace(joined[-1], text=text, folded=fold(text), mark=clause.mark)
        else:
            joined.append(clause)
    return joined


def is_remedy(clause: Clause) -> bool:
    """After a complaint, "talk to me casually" needs no "always"."""
    folded = clause.folded
    return bool(
        orders.DIRECTIVE.match(folded)
        and styles.STYLE.search(folded)
        and not orders.ONE_OFF.search(folded)
    )


def is_same_wish(wish: str, instruction: str) -> bool:
    return styles.styles_in(fold(wish)) == styles.styles_in(fold(instruction))


def instruction_in(clause: Clause, message: str, *, is_reaction: bool) -> str | None:
    """`is_reaction`: the message has brought up nothing else that could be "too long"."""
    folded, context = clause.folded, fold(message)
    if orders.ASKS_TO_BE_CALLED.match(folded) and styles.FORM_OF_ADDRESS.search(folded):
        return clause.text
    if orders.ONE_OFF.search(folded):
        return None
    names_answers = styles.OF_ANSWERS.search(folded)
    is_feedback = names_answers or (is_reaction and not orders.ONE_OFF.search(context))
    if is_feedback and (wish := wish_behind(folded, language_for(clause, message))):
        return wish
    if not orders.DIRECTIVE.match(folded):
        return None
    is_lasting = orders.FROM_NOW_ON.search(context, 0, clause.end)
    if styles.ONLY_OF_WRITING.search(folded) and not orders.ONE_OFF.search(context):
        return (
            clause.text if is_lasting or (is_reaction and orders.REFUSAL.search(folded)) else None
        )
    names_style = styles.STYLE.search(folded) or orders.SPEAKS_LANGUAGE.search(folded)
    is_about_answers = (names_answers or is_reaction) if names_style else orders.RULE.search(folded)
    return clause.text if is_lasting and is_about_answers else None


def language_for(clause: Clause, message: str) -> str:
    if not clause.is_chinese:
        return "en"
    return language_of("".join(HAN_CHARACTER.findall(message)), fallback="zh-hant")
