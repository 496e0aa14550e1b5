"""What an employer may not choose people by, and so is never imported."""

import re
from collections.abc import Sequence
from itertools import pairwise

from inference.text import HAN, fold
from talent.importing.headers import words_of

# All of these are matched against folded text.
ENGLISH = (
    r"gender|sex|pronouns?|salutation|age[ds]?|birth\w*|(?:date|year|place) of birth|d\.?o\.?b|yob"
    r"|born|ethnic\w*|race|racial|caste|nationality|citizenship|national origin|country of origin"
    r"|religio\w+|faith|marital|married|marriage|(?:family|civil|relationship|parental) status"
    r"|spouse|children|kids|depend[ae]nts|pregnan\w+|maternity|disab(?:led|ilit\w+)|handicap\w*"
    r"|(?:mental |physical )?health(?= status| conditions?| issues?|\s*(?:[:\t]|$))"
    r"|medical (?:conditions?|history)|hometown|native place|(?:star|sun) sign|zodiac|horoscope"
    r"|blood (?:type|group)|height|weight|bmi|photo(?:graph)?|picture|avatar|headshot"
    r"|sexual\w*|lgbt\w*|trans(?:gender)?|politic(?:s|al \w+)|party member\w*|union member\w*"
    r"|veteran|military (?:status|service)|ssn|social security|passport|(?:national|identity) id"
    r"|(?:id|identity) card|national insurance"
)
CHINESE = (
    "性别|称谓|年龄|年纪|岁数|出生|生日|民族|种族|族裔|族群|原住民|国籍|宗教|信仰|婚姻|婚否|婚育|已婚|家庭状况"
    "|配偶|子女|生育|怀孕|身心障碍|残疾|残障|健康状[况态]|健康$|病史|籍贯|祖籍|户籍|户口|星座|生肖|属相|血型"
    "|身高|体重|照片|相片|头像|大头照|性取向|性倾向|政治|党派|党籍|兵役|身[份分]证|证件号|护照"
)
ATTRIBUTE = rf"\b(?:{ENGLISH})\b|{CHINESE}"
HEADER = re.compile(rf"{ATTRIBUTE}|^(?:orientation|image|id number)$")
ID_NUMBER = r"[a-z][12]\d{8}|\d{6}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dx]|\d{3}-\d\d-\d{4}"
VALUE = re.compile(
    r"(?:fe)?male|(?:wo)?man|non-?binary.*|mrs?\.?|ms\.?|miss|s?he/h\w+|they/them|[男女][性生士]?"
    r"|先生|小姐"
    r"|single|(?:un)?married|divorced|widowed|[已未]婚.{0,4}|离[婚异]|单身"
    r"|\d\d ?(?:years? old|周?岁)"
    r"|christian|catholic|protestant|muslim|islam|hindu|buddhist|jewish|sikh|atheist|agnostic"
    r"|(?:基督|天主|伊斯兰|佛|道|回)教徒?|white|black|asian|caucasian|hispanic.*|latin[oax]"
    r"|(?:black or )?african american|[汉回满壮藏苗]族|(?:中共)?(?:预备)?党员|(?:共青)?团员|群众"
    r"|aries|taurus|gemini|cancer|leo|virgo|libra|scorpio|sagittarius|capricorn|aquarius|pisces"
    r"|(?:[牡白]羊|金牛|双[子鱼]|巨蟹|狮子|处女|天[秤蝎]|射手|[摩魔]羯|水瓶)座?"
    r"|属?[鼠牛虎兔龙蛇马羊猴鸡狗猪]"
    r"|(?:ab|[abo]) ?型|(?:hetero|homo|bi)sexual|straight|gay|lesbian|\d{3} ?(?:cm|公分)"
    r"|\d{2,3} ?(?:kg|公斤)"
    rf"|\S+\.(?:jpe?g|png|webp)|{ID_NUMBER}"
)
# A date this early, in a list of people, is a birthday.
EARLY_DATE = re.compile(
    r"(?:19\d\d|200[0-5])[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/.]\d\d?[-/.]19\d\d"
)
LABELLED = re.compile(rf"(?:{ATTRIBUTE})(?: \w+|[{HAN}]{{1,3}})? ?[:\t]")
IN_ENGLISH = re.compile(
    rf"\b(?:{ID_NUMBER}|^(?:nationality|citizenship|religion|ethnicity|marital status)"
    r"|(?:date|place) of birth|dob|born (?:on|in|\d+)|aged? \d\d|\d\d[ -]years?[ -]old"
    r"|(?:un)?married|divorced|widowed|pregnant|(?:mother|father|mom|mum|dad) of"
    r"|my (?:wife|husband)"
    r"|(?:maternity|paternity) leave|(?:has|have) (?:a disability|\w+ (?:kids|children))"
    r"|(?:i am|i'm|s?he is) (?:an? )?(?:\w+ )?(?:(?:fe)?male|(?:wo)?man|christian|catholic|muslim"
    r"|hindu|buddhist|jewish|gay|lesbian|disabled))\b",
    re.ASCII,
)
IN_CHINESE = re.compile(
    r"^\W*(?:国籍|民族|宗教|生日|年龄) |\d\d ?周?岁|[已未]婚|离异|育有|怀孕|产假"
    r"|出生(?:于|在|日期|年月|地)|生于|[年月日]出?生(?![产效态命活])|籍贯|祖籍"
    r"|身高 ?\d|体重 ?\d|血型|教徒|党员|身心障碍(?:手册|证明)|残疾证"
    r"|(?:[牡白]羊|金牛|双[子鱼]|巨蟹|狮子|处女"
    r"|天[秤蝎]|射手|[摩魔]羯|水瓶)座"
)
LABEL = re.compile(rf"(?:{ATTRIBUTE})(?: status|状况|日期)? ?:?")
PART_END = re.compile(
    rf"[|•·。;]|[.!?] | (?=[{HAN}]{{2,6}}:| [a-z][a-z ]{{1,20}}:)|\t(?=(?:{ATTRIBUTE})\t)"
)
PIECE_END = re.compile("[,/、\t]|  | (?<![a-z] )(?![a-z])")
# Also the names of people, products and colours, so one alone proves nothing.
COMMON_WORDS = {
    "leo",
    "christian",
    "gemini",
    "white",
    "black",
    "cancer",
    "islam",
    "man",
    "ms",
    "马",
    "牛",
    "龙",
}


def is_protected_header(header: str) -> bool:
    return bool(HEADER.search(words_of(header)))


def are_protected(values: Sequence[str]) -> bool:
    folded = [fold(value) for value in values]
    seen = set(folded)
    blood_types = {value.rstrip("+-") for value in seen}
    if ("o" in blood_types and blood_types <= {"a", "b", "o", "ab"}) or (
        "m" in seen and seen <= {"m", "f", "x", "other"}
    ):
        return True
    telling = sum(bool(VALUE.fullmatch(value) or EARLY_DATE.fullmatch(value)) for value in folded)
    return telling > 0.6 * len(folded) and not seen <= COMMON_WORDS


def without_protected(text: str) -> str:
    """Drops each sentence, or part of a line, that states such a thing."""
    kept, follows_label = [], False
    lines = text.split("\n")
    for line in lines:
        folded = fold(line)
        # Alone, "Mental Health" or "Maternity" is a speciality, and labels nothing.
        is_label = len(lines) > 1 and bool(LABEL.fullmatch(folded.strip()))
        if not (is_label or follows_label):
            parts = pairwise([0, *(end.end() for end in PART_END.finditer(folded)), len(line)])
            lawful = "".join(line[a:b] for a, b in parts if not states(folded[a:b]))
            kept += [lawful] if lawful.strip() or not line.strip() else []
        follows_label = is_label
    return "\n".join(kept)


def states(folded: str) -> bool:
    pieces = {piece.strip(" |•·。;.()") for piece in PIECE_END.split(folded)} - COMMON_WORDS
    # The cheap tests spare most sentences the slow searches.
    return bool(
        ((":" in folded or "\t" in folded) and LABELLED.search(folded))
        or (not folded.isascii() and IN_CHINESE.search(folded))
        or IN_ENGLISH.search(folded)
        or any(map(VALUE.fullmatch, pieces))
    )
