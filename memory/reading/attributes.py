"""The things about a person that can be said in several ways, and in either language."""

import re
from dataclasses import dataclass

from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading.patterns import any_of, words

ADVERBS = rf"(?:{en.ADVERB} )*"
I_DO = rf"(?:now )?(?:i|we)(?:'ve| have)? {ADVERBS}(?:(?:don'?t|do not|no longer) {ADVERBS})?"
I_AM = rf"(?:now )?(?:i'?m|i am|we're|we are) {ADVERBS}(?:(?:not|no longer) {ADVERBS})?"
ADVERBS_ZH = rf"(?:(?!最[^近]){zh.ADVERB}){{0,4}}"
ME = rf"{ADVERBS_ZH}我们?{ADVERBS_ZH}(?:不再|不太|不|没有?)?{ADVERBS_ZH}"
VALUE = r"(?P<value>.+?)"
LATELY = (
    r"(?: (?:now|these days|any ?more|a lot|very much|too|as well|recently|instead|years old"
    r"|(?:last|this) (?:week|month|year)|\w+ \w+ ago))*"
)
DETAIL = (
    r"(?P<detail> (?:with (?:my|our|an?|two)|since|for (?:work|an?|my|\w+ (?:years|months))) .*"
    rf"| for work| in {en.MONTH}|{zh.NUMBER}多?年)?"
)
# A name has none of the words that would make a phrase of it, as in "a flat" or "Oslo in summer".
LINKING_WORD = words(
    "an? my our me is are and or but with on in at for to during when every until most weekends"
)
NAME = rf"(?P<value>(?:the (?=u[sk]|neth))?(?!the )(?:(?!\b{LINKING_WORD}\b).)+?)"
PLACE_ZH = r"(?P<value>(?!.*(?:[楼家里边近的院]|公寓|宿舍|套房|房子|[市郊]区|乡下|一起)).{2,12}?)"
# "My X is Y", where there can be only one X.
MY = r"(?:my|our) (?:new |current )?"
IS = r" (?:is|are) (?:now |not |no longer )?"
ONLY_ONE = words(f"{en.ONE_OF_A_KIND} boss manager doctor dentist landlord")
HAS_FIGURE = rf"(?=.*(?:[\d@]|{en.MONTH}))"
MASS = words("kg kilos lbs pounds")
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
    return tuple(any_of(f"{pattern}{LATELY}{DETAIL}了?") for pattern in patterns)


ATTRIBUTES = [
    Attribute("home", True, forms(
        rf"{I_DO}(?:live in|(?<=ve )lived in(?=.* (?:for|since) )|reside in) {NAME}",
        rf"{I_DO}(?:moved|relocated)(?: back| from [\w ]+)? to (?!{en.NOT_A_PLACE}\b){NAME}",
        rf"(?:{I_AM}(?:based|living|located)|my home is) in {NAME}",
        rf"{ME}(?:家?住在?|家在|居住在|定居在?|(?:从.{{2,6}})?搬家?[到去来回]了?){PLACE_ZH}",
    )),
    Attribute("age", True, forms(
        rf"(?:{I_AM}|{I_DO}turned |my age is )(?P<value>{en.NUMBER})",
        rf"{ME}(?:的?年龄是)?满? ?(?P<value>{zh.NUMBER}) ?岁",
    )),
    Attribute("employer", True, forms(
        rf"(?:{I_DO}(?:work|started working|(?:got|started) a (?:new )?job)"
        rf"|{I_AM}(?:working|employed)) (?:at|for|by) (?!home|night|\d|myself|free){NAME}",
        rf"my (?:new |current )?employer is {VALUE}",
        rf"{I_DO}(?:started at|(?:switched|changed) jobs to) (?!\d){NAME}",
        rf"{ME}在(?!家|晚上|周末|{zh.CITY}市?(?:工作|上班)|{zh.COUNTRY}(?:工作|上班)){VALUE}(?:工作|上班|任职)",
        rf"{ME}(?:任职于|就职于|跳槽[到去]了?|入职了?){VALUE}",
    )),
    Attribute("employer", True, is_denial=True, forms=forms(
        rf"{I_DO}(?:left|quit|resigned from|retired from|quit my job at) {NAME}",
        rf"(?:{I_DO}got|i was) (?:laid off|fired|let go) (?:from|by) {NAME}",
        rf"{ME}(?:从|被){VALUE}(?:离职|辞职|裁员|资遣)",
        # With no value, these deny whichever employer there was.
        rf"(?:{I_DO}(?:(?:quit|left|lost) my job|retired|got (?:laid off|fired))"
        rf"|{I_AM}(?:retired|unemployed)|{ME}(?:[离辞]职|退休|失业|被裁员?))(?P<value>)",
    )),
    Attribute("job", True, forms(
        rf"(?:(?:{I_AM}|{I_DO}became )an?|(?:{I_DO}got|i was) promoted to(?: an?)?) {JOB}",
        rf"(?:{I_DO}(?:work|(?:got|started) a (?:new )?job)|{I_AM}working) as an? {VALUE}",
        rf"my (?:new |current )?(?:job|occupation|profession|job title) is (?:an? )?{JOB}",
        rf"{ME}(?:是|转行[当做]了?|[当做])(?:一?[个名位])?{JOB_ZH}",
        rf"我的?(?:职业|工作)是{JOB_ZH}",
    )),
    Attribute("weight", True, forms(
        rf"(?:{I_DO}weigh|my weight is|{I_AM}(?:down|up) to) (?P<value>\d+ ?{MASS})",
        rf"{ME}(?:的?体重{ADVERBS_ZH}是?|[瘦胖]到了?) ?(?P<value>{zh.NUMBER} ?(?:公?斤|kg))",
    )),
    Attribute("commute", True, forms(
        rf"{I_DO}(?:take|ride|catch) (?:the|an?|my) (?P<value>\w+) to (?:work|the office)",
        rf"{I_DO}(?P<value>walk|cycle|bike|drive) to (?:work|the office)",
        rf"{I_DO}(?:commute|(?:go|get) to work) (?:by|on) (?P<value>\w+)",
        rf"{ME}(?:每天)?都?改?(?:[搭坐骑]|(?=开车|走路))(?P<value>.{{1,4}}?)去?(?:上下?班|通勤)",
    )),
    Attribute("my:birthday", True, forms(rf"i was born on {HAS_FIGURE}{VALUE}")),
    Attribute("origin", True, forms(
        rf"(?:{I_AM}from|{I_DO}come from|my hometown is) {NAME}",
        rf"{ME}(?:来自|的?(?:老家|家乡)[在是]){VALUE}",
    )),
    Attribute("marital status", True, forms(
        rf"(?:{I_AM}|{I_DO}got )(?P<value>single|engaged|married|divorced|widowed)",
        rf"{ME}是?(?P<value>单身|已婚|未婚|订婚|结婚|离婚)",
    )),
    Attribute("allergy", False, forms(
        rf"{I_AM}allergic to {VALUE}",
        rf"{I_DO}have an? {VALUE} allergy",
        rf"{ME}[对吃喝]{VALUE}{ADVERBS_ZH}(?:不再|不|没有?|会)?过敏",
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
        rf"my name(?: is|'s) (?:not |now |actually )?{NAME}",
        rf"{I_AM}(?:called|named) {NAME}",
        rf"(?:{ME}(?:改名)?叫做?(?!{zh.NOT_A_NAME})|我的?(?:名字|姓名)不?[是叫]){VALUE}",
    )),
    Attribute("my:", True, forms(
        rf"{MY}(?P<owned>(?:[\w-]+'s )?{en.FIGURE}){IS}{HAS_FIGURE}{VALUE}",
        rf"{MY}(?P<owned>{en.FAVOURITE}){IS}{VALUE}",
        rf"{NAME}{IS}{MY}(?P<owned>{en.FAVOURITE}|boss|manager)",
        rf"i(?:'ve| have)? (?:changed|updated) my (?P<owned>{en.FIGURE}|{en.LABEL}) to {VALUE}",
        rf"{MY}(?P<owned>(?!job\b){en.LABEL}){IS}{NAME}",
        rf"{MY}(?P<owned>{ONLY_ONE})(?:'s name is| is called| is named) {NAME}",
        rf"我的?(?P<owned>(?!工作){zh.ATTRIBUTE}){ADVERBS_ZH}不?(?:是|[改换]成|为){VALUE}",
        rf"我{ADVERBS_ZH}(?P<owned>最(?:喜欢|爱).{{0,2}}的.{{1,6}}?){ADVERBS_ZH}不?是{VALUE}",
        rf"我的?(?P<owned>{zh.ONE_OF_A_KIND}|老板|主管)(?:的名字[是叫]|叫)(?!我){VALUE}",
    )),
]  # fmt: skip
