"""Turns what a user says about the answers into standing instructions."""

from inference.text import HAN_CHARACTER, fold, language_of
from memory.reading import styles
from memory.reading.complaints import PLEASE, wish_behind
from memory.reading.patterns import any_of, phrases, words
from memory.reading.splitting import Clause
from memory.reading.styles import ANSWER_LANGUAGE, ANSWER_ZH

PIECE_OF_WORK = phrases(
    """poem, essay, e-?mail, letter, story, paragraph, sentence, title, draft, speech, summary,
    post, caption, bio, resume, cv, slide, function, report, intro, headline, tweet, version"""
)
PIECE_OF_WORK_ZH = words("诗 文章 邮件 这封 故事 这段 这篇 这句 草稿 文案 摘要 履历 简历 报告 作文")
ONE_OFF = any_of(
    rf"\b(?:the|this|that|my|an?) (?:\w+ )?{PIECE_OF_WORK}\b|\bth(?:is|at) (?:time|one|question)\b",
    rf"{PIECE_OF_WORK_ZH}|这次|这一?题|这个问题",
)
FROM_NOW_ON = any_of(
    r"\b(?:always|never|from now on|going forward|in (?:the )?future|by default|every time|stop"
    r"|quit|prefer|no more|any ?more|when(?:ever)? you|answers|replies|responses|explanations)\b",
    r"我希望你|回[答复覆]?我$",
    r"以后|今后|往后|之后|从现在|一律|永远|每次|总是|一直|不要再|别再|[别要]老|都[用要请]|默认|预设",
)
DIRECTIVE = any_of(
    rf"(?:(?:from now on|going forward|in (?:the )?future) )?{PLEASE}(?:always|never|only|stop"
    r"|quit|don'?t|do not|no|less|avoid|use|keep|answer|reply|respond|give|include|skip|talk|speak"
    r"|write|be|explain|format|put|cut|drop|stick to)\b",
    r"when(?:ever)? you\b",
    r"i(?:'d| would)? (?:\w+ )?(?:prefer|like|want|hate|rather)\b",
    rf"(?:我(?:希望|想要|比较|不?喜欢|偏好)|以后|今后|往后|之后|从现在|请|麻烦|可以|能不能|你|一律"
    rf"|每次|永远|不要|不用|别|少|都|用|{ANSWER_ZH}|跟我|单位|温度)",
)
REFUSAL = any_of(
    r"\b(?:don'?t|do not|no|less|avoid|skip|drop|prefer|metric|celsius|fahrenheit)\b|不要|不用|别|少用|喜欢|偏好"
)
SPEAKS_LANGUAGE = any_of(rf"\b(?:in|use|speak) {ANSWER_LANGUAGE}|[用说讲]{ANSWER_LANGUAGE}")
ASKS_TO_BE_CALLED = any_of(
    r"(?:(?:please|just|you can|you may|can you|don'?t|do not|stop|from now on|everyone|people"
    r"|(?:my )?friends|i (?:prefer|like|want)) )*(?:call|address|refer|to be)",
    r"(?:请|你|可以|以后|就|直接|都|大家|朋友|不要|别|再)*(?:叫|称呼|喊)我",
)
SMALL_TALK = any_of(
    r"(?:that'?s |that was |this is )?(?:great|good|nice|cool|helpful|fine|wow|whoa|please|tl|dr)",
    r"from now on|going forward|in (?:the )?future|(?:one|another) (?:more )?thing|next time",
    r"when(?:ever)? you .*",
    r"好的?|谢谢你?|不错|拜托|天|以后|从现在[开起]始?|看不[懂完]|不好意思",
)


def instructions_in(clauses: list[Clause], message: str) -> list[tuple[str, str]]:
    """Each standing instruction, and the words that it rests on."""
    context = message[: clauses[-1].end] if clauses else ""
    found: list[tuple[str, str]] = []
    complaint: Clause | None = None
    is_reaction = True
    for clause in clauses:
        instruction = instruction_in(clause, context, is_reaction=is_reaction)
        if instruction is None and complaint and is_remedy(clause):
            instruction = clause.text
        if instruction is None:
            is_reaction = is_reaction and bool(SMALL_TALK.fullmatch(clause.folded))
            complaint = None
            continue
        start = clause.start
        if complaint and is_same_wish(found[-1][0], instruction):
            start, instruction = complaint.start, found.pop()[0]
        found.append((instruction, message[start : clause.end]))
        complaint = clause if instruction != clause.text else None
    return found


def is_remedy(clause: Clause) -> bool:
    """After a complaint, "talk to me casually" needs no "always"."""
    folded = clause.folded
    return bool(
        DIRECTIVE.match(folded) and styles.STYLE.search(folded) and not ONE_OFF.search(folded)
    )


def is_same_wish(wish: str, instruction: str) -> bool:
    return styles.styles_in(fold(wish)) == styles.styles_in(fold(instruction))


def instruction_in(clause: Clause, message: str, *, is_reaction: bool) -> str | None:
    """`is_reaction`: the message has brought up nothing else that could be "too long"."""
    folded, context = clause.folded, fold(message)
    if ASKS_TO_BE_CALLED.match(folded) and styles.FORM_OF_ADDRESS.search(folded):
        return clause.text
    if ONE_OFF.search(folded):
        return None
    names_answers = styles.OF_ANSWERS.search(folded)
    is_feedback = names_answers or (is_reaction and not ONE_OFF.search(context))
    if is_feedback and (wish := wish_behind(folded, language_for(clause, message))):
        return wish
    if not DIRECTIVE.match(folded):
        return None
    is_lasting = FROM_NOW_ON.search(context, 0, clause.end)
    if styles.ONLY_OF_WRITING.search(folded) and not ONE_OFF.search(context):
        return clause.text if is_lasting or (is_reaction and REFUSAL.search(folded)) else None
    names_style = styles.STYLE.search(folded) or SPEAKS_LANGUAGE.search(folded)
    is_about_answers = names_answers or (names_style and is_reaction)
    return clause.text if is_lasting and is_about_answers else None


def language_for(clause: Clause, message: str) -> str:
    if not clause.is_chinese:
        return "en"
    return language_of("".join(HAN_CHARACTER.findall(message)), fallback="zh-hant")
