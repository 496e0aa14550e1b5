"""Follows who a message is about, from one clause to the next."""

from dataclasses import dataclass

from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading.patterns import any_of, words
from memory.reading.splitting import Clause
from memory.reading.subjects import understood_subject

SPEAKER_IS_SUBJECT = any_of(
    r"(?:i|im|ive|we)\b|my name\b",
    rf"(?:{zh.ADVERB}|{zh.FREQUENCY}|{zh.TIME})*+(?:我|本人|[身作]为)(?!们?[的家]?{zh.OTHER_PERSON})",
)
# A partner, a child or a pet is part of the user's own life. These have lives of their own.
OUTSIDER = words(
    rf"""friend buddy colleague co-?worker boss client customer neighbou?r
    (?:room|flat|team|class)?mate landlord landlady tenant sister brother mum mom mother(?!\stongue)
    dad father parent aunt uncle cousin niece nephew grand(?:ma|pa|dad|mother|father) gran ex
    advis[eo]r {en.OCCUPATION}"""
)
OUTSIDER_ZH = words(
    """朋友 同事 同学 室友 老板 主管 领导 客户 客人 邻居 房东 闺蜜 有人 别人 人家 对方 病人 师傅
    学[长姐姊弟妹] [爸妈哥姐姊弟妹叔舅姑] 爷爷 奶奶 外[公婆] 婆婆 公公 阿[姨嬷公] 父[母亲] 母亲
    导师 教练 组长 主任 屋主 发小 战友 嫂子 网友"""
)
SOMEBODY_ELSE_IS_SUBJECT = any_of(
    rf"(?:he|she|they|his|her|their|(?:my|our|the) (?:\w+ )?{OUTSIDER}s?)\b(?! and i\b)",
    rf"[他她它牠]|(?:我们?的?)?(?:[前老表堂]|楼[上下]|隔壁)?{OUTSIDER_ZH}",
    r"an? \w+ of mine\b",
    rf"[^我是当做]{{0,4}}{zh.OCCUPATION}是|[小老阿](?![家孩时学房公婆]).(?:今年|是)",
)
# Whoever was last mentioned is the subject of a clause that has none.
SOMEBODY_ELSE = any_of(
    rf"{zh.OTHER_PERSON}|{zh.PET}|^我们?的(?!{zh.ATTRIBUTE})|^[这那你]",
    r"^(?:he|she|they|his|her|their|the|this|that|it|my(?! name))\b",
)
# What follows "write a job ad" describes the ad.
COMMISSION = any_of(r"(?:please )?(?:write|draft|make|create|plan)\b|请?(?:帮我)?[写编拟排]")
# "不吃早餐，会不会变胖" asks about anybody, unless something ties it to the speaker's own life.
ASKS_CONSEQUENCE = any_of(r"^(?!.*我).*(?:会|需要|真的|多少|好吗|好不好)")
LIVED = any_of(r"[了都刚超很年岁]|目前|现在|最近|本身|平[时常]|从小|特别")


@dataclass
class Topic:
    is_speaker: bool = True
    # Unlike a clause that we cannot place, a mention of somebody else rules the user out.
    is_somebody_else: bool = False
    # The clause before, if the user was its subject.
    previous: Clause | None = None

    def leave_speaker(self) -> None:
        self.is_speaker, self.previous = False, None

    def pass_to_somebody_else(self) -> None:
        self.leave_speaker()
        self.is_somebody_else = True

    def subject_of(self, clause: Clause, following: Clause | None, *, is_request: bool) -> str:
        """What to put before the next clause, if it leaves out the user as its subject."""
        is_stated = bool(SPEAKER_IS_SUBJECT.match(clause.folded))
        subject = ""
        is_general = not self.previous and is_premise(clause, following)
        if self.is_speaker and not (is_stated or is_request or is_general):
            is_near = self.previous and self.previous.sentence == clause.sentence
            subject = understood_subject(clause, self.previous if is_near else None)
        if SOMEBODY_ELSE.search(clause.folded) or SOMEBODY_ELSE_IS_SUBJECT.match(clause.folded):
            self.pass_to_somebody_else()
        elif is_stated or subject:
            self.is_speaker, self.is_somebody_else = True, False
            self.previous = None if is_request else clause
        elif is_request and COMMISSION.match(clause.folded):
            self.pass_to_somebody_else()
        elif is_request or not is_aside(clause):
            self.leave_speaker()
        return subject


def is_premise(clause: Clause, following: Clause | None) -> bool:
    asks_consequence = following and ASKS_CONSEQUENCE.search(following.folded)
    return bool(asks_consequence) and not LIVED.search(clause.folded)


def is_aside(clause: Clause) -> bool:
    """Too short to bring in a subject of its own."""
    return len(clause.text) <= 2 if clause.is_chinese else " " not in clause.text
