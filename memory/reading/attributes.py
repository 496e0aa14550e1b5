"""The things about a person that can be said in several ways, and in either language."""

import re
from dataclasses import dataclass

from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading.patterns import any_of, words

ADVERBS = rf"(?:{en.ADVERB} )*"
I_DO = rf"(?:now )?(?:i|we)(?:'ve| have)? {ADVERBS}(?:(?:don'?t|do not|no longer) {ADVERBS})?"
I_AM = rf"(?:now )?(?:i'?m|i am|we're|we are) {ADVERBS}(?:(?:not|no longer) {ADVERBS})?"
ADVERBS_ZH = rf"(?:(?!最){zh.ADVERB})*"
ME = rf"{ADVERBS_ZH}我们?{ADVERBS_ZH}(?:不再|不太|不|没有?)?{ADVERBS_ZH}"
VALUE = r"(?P<value>.+?)"
LATELY = (
    r"(?: (?:now|these days|any ?more|a lot|very much|too|as well|recently|instead|years old"
    r"|(?:last|this) (?:week|month|year)|\w+ \w+ ago))*"
)
# A place, and not "a flat" or "the moment".
PLACE = r"(?P<value>(?!an? |my |our |\w+ (?:with|on|in|during|for|at|when)\b|the (?!u[sk]|neth)).+?)"
PLACE_ZH = rf"(?P<value>(?!.*(?:[楼家里边近的]|公寓|宿舍|套房|房子|[市郊]区|乡下|一起)).{{2,12}}?)"
JOB = rf"(?P<value>(?:[\w-]+ ){{0,3}}{en.OCCUPATION})"
JOB_ZH = rf"(?P<value>.{{0,8}}{zh.OCCUPATION})"


@dataclass(frozen=True)
class Attribute:
    name: str
    # A person has one value at a time, so that a new one replaces the old.
    is_single: bool
    forms: tuple[re.Pattern[str], ...]
    # The forms deny the value: to hate tea is not to like it.
    is_denial: bool = False


def forms(*patterns: str) -> tuple[re.Pattern[str], ...]:
    return tuple(any_of(f"{pattern}{LATELY}了?") for pattern in patterns)


ATTRIBUTES = [
    Attribute("home", True, forms(
        rf"{I_DO}(?:live in|reside in|(?:moved|relocated)(?: back| from [\w ]+)? to) {PLACE}",
        rf"{I_AM}(?:based|living|located) in {PLACE}",
        rf"{ME}(?:家?住在?|居住在|定居在?|(?:从.{{2,6}})?搬家?[到去来回]了?){PLACE_ZH}",
    )),
    Attribute("age", True, forms(
        rf"(?:{I_AM}|{I_DO}turned |my age is )(?P<value>{en.NUMBER})",
        rf"{ME}(?:的?年龄是)?满? ?(?P<value>{zh.NUMBER}) ?岁",
    )),
    Attribute("employer", True, forms(
        rf"(?:{I_DO}(?:work|started working|(?:got|started) a (?:new )?job)"
        rf"|{I_AM}(?:working|employed)) (?:at|for|by) (?!home|night|\d){VALUE}",
        rf"my (?:new |current )?employer is {VALUE}",
        rf"{ME}在(?!家|晚上|周末){VALUE}(?:工作|上班|任职)",
        rf"{ME}(?:任职于|就职于|跳槽到了?|入职了?){VALUE}",
    )),
    Attribute("job", True, forms(
        rf"(?:{I_AM}|{I_DO}became )an? {JOB}",
        rf"(?:{I_DO}(?:work|(?:got|started) a (?:new )?job)|{I_AM}working) as an? {VALUE}",
        rf"my (?:new |current )?(?:job|occupation|profession|job title) is (?:an? )?{JOB}",
        rf"{ME}(?:是|转行[当做]|当)(?:一?[个名位])?{JOB_ZH}",
        rf"我的?(?:职业|工作)是{JOB_ZH}",
    )),
    Attribute("origin", True, forms(
        rf"(?:{I_AM}from|{I_DO}come from|my hometown is) {PLACE}",
        rf"{ME}(?:来自|的?(?:老家|家乡)[在是]){VALUE}",
    )),
    Attribute("marital status", True, forms(
        rf"(?:{I_AM}|{I_DO}got )(?P<value>single|engaged|married|divorced|widowed)",
        rf"{ME}是?(?P<value>单身|已婚|未婚|订婚|结婚|离婚)",
    )),
    Attribute("allergy", False, forms(
        rf"{I_AM}allergic to {VALUE}",
        rf"{I_DO}have an? {VALUE} allergy",
        rf"{ME}对{VALUE}{ADVERBS_ZH}(?:不再|不|没有?|会)?过敏",
    )),
    Attribute("liking", False, forms(
        rf"{I_DO}(?:like|love|enjoy|adore) {VALUE}",
        rf"{I_AM}(?:into|fond of|a (?:big |huge )?fan of) {VALUE}",
        rf"{ME}(?:喜欢|喜爱|热爱|爱)[吃喝]?{VALUE}",
    )),
    Attribute("liking", False, is_denial=True, forms=forms(
        rf"{I_DO}(?:hate|dislike|detest|can'?t stand|cannot stand) {VALUE}",
        rf"{ME}(?:讨厌|痛恨)[吃喝]?{VALUE}",
    )),
    Attribute("diet", True, forms(
        rf"(?:{I_AM}|{I_DO}went )(?:an? )?(?P<value>vegan|vegetarian|pesc[ae]tarian)",
        rf"{ME}(?:是|吃)(?P<value>[全纯]?素)(?:食者|食主义者|食|的)?",
    )),
    Attribute("name", True, forms(
        rf"my name(?: is|'s) (?:not |now |actually )?{VALUE}",
        rf"{I_AM}(?:called|named) {VALUE}",
        rf"(?:{ME}(?:改名)?叫做?|我的?(?:名字|姓名)不?[是叫]){VALUE}",
    )),
]  # fmt: skip

# "My X is Y", where there can be only one X.
ONLY_ONE = words(f"{en.ONE_OF_A_KIND} boss manager doctor dentist landlord")
MY_ATTRIBUTE = forms(
    rf"(?:my|our) (?:new |current )?(?P<owned>(?:[\w-]+'s (?!name))?(?!job\b){en.ATTRIBUTE})"
    rf" (?:is|are) (?:now |not |no longer )?{VALUE}",
    rf"my (?:new )?(?P<owned>{ONLY_ONE})(?:'s name is| is called| is named) {VALUE}",
    rf"我的?(?P<owned>(?!工作){zh.ATTRIBUTE}){ADVERBS_ZH}不?(?:是|改成|为){VALUE}",
    rf"我{ADVERBS_ZH}(?P<owned>最(?:喜欢|爱).{{0,2}}的.{{1,6}}?){ADVERBS_ZH}不?是{VALUE}",
    rf"我的?(?P<owned>{zh.ONE_OF_A_KIND}|老板|主管)(?:的名字[是叫]|叫){VALUE}",
)
# The names under which both languages file the same attribute or value.
TRANSLATIONS = {
    "生日": "birthday",
    "地址": "address",
    "住址": "address",
    "邮箱": "email",
    "信箱": "email",
    "email address": "email",
    "电话": "phone number",
    "电话号码": "phone number",
    "手机号码": "phone number",
    "时区": "timezone",
    "time zone": "timezone",
    "血型": "blood type",
    "母语": "native language",
    "老婆": "wife",
    "太太": "wife",
    "妻子": "wife",
    "老公": "husband",
    "先生": "husband",
    "丈夫": "husband",
    "最喜欢的颜色": "favourite colour",
    "最喜欢的食物": "favourite food",
    "最喜欢的电影": "favourite movie",
    "favourite film": "favourite movie",
    "单身": "single",
    "未婚": "single",
    "已婚": "married",
    "结婚": "married",
    "离婚": "divorced",
    "素": "vegetarian",
    "全素": "vegan",
    "纯素": "vegan",
}
