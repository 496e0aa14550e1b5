"""What a column's header says that it holds."""

import re
from functools import lru_cache

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from inference.text import fold


class Target(TextChoices):
    ID = "id", _("The file's own id")
    NAME = "name", _("Full name")
    FIRST_NAME = "first_name", _("Given name")
    LAST_NAME = "last_name", _("Family name")
    EMAIL = "email", _("Email")
    PHONE = "phone", _("Phone")
    URL = "url", _("Profile link")
    TITLE = "title", _("Title")
    LOCATION = "location", _("Location")
    CITY = "city", _("City")
    COUNTRY = "country", _("Country")
    SKILLS = "skills", _("Skills")
    YEARS = "years", _("Years of experience")
    EDUCATION = "education", _("Education")
    SALARY = "salary", _("Salary")
    LANGUAGES = "languages", _("Spoken languages")
    TEXT = "text", _("Free text")
    TRAIT = "trait", _("Trait score (0-100)")
    EXTRA = "extra", _("Further column")
    IGNORE = "ignore", _("Do not import")


WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[\W_]+")
ASIDE = re.compile(r"(?<=.)[(（].*?[)）]")
WHOSE = (
    r"(?:(?:candidate|applicant|employee|current|home|primary|personal|contact) |候选人|应[征聘]者"
    r"|目前|现任?)?"
)
# The first that fits the whole of a header, folded and parted into words, decides.
PATTERNS = {
    Target.ID: r"(?:external |row |record |user |staff )?(?:id|uid|uuid|no|number|ref|respondent)"
    r"|(?:员工|人才|履历|简历)?(?:编号|序号|代号|工号|id)",
    Target.FIRST_NAME: r"(?:first|given|fore) ?names?|名",
    Target.LAST_NAME: r"(?:last|family|sur) ?name|姓氏?",
    Target.NAME: r"(?:full |english |chinese )?name|fullname|candidate|applicant"
    r"|(?:中文|英文)?(?:姓名|名字)|候选人|人选",
    Target.EMAIL: r"(?:work )?e ?mail(?: address)?(?: \d)?|mail"
    r"|.{0,4}(?:邮箱|邮件|信箱|电邮)(?:地址)?",
    Target.PHONE: r"(?:\w+ )?(?:(?:tele)?phone|mobile|cell|tel)(?: number| no)?(?: \d)?"
    r"|.{0,2}(?:电话|手机)(?:号码?)?",
    Target.URL: r"(?:profile |linked ?in )?(?:url|link)|linked ?in(?: profile)?(?: url)?"
    r"|个人(?:网站|主页|网址)|网址|领英",
    Target.SALARY: r".*\b(?:salary|compensation|comp|pay|wages?|ctc|income"
    r"|(?:hourly|day|daily) rate)\b.*"
    r"|.*(?:薪|待遇|工资).*",
    Target.YEARS: r".*\b(?:years?|yrs?|yoe)\b.*|(?:\w+ )?(?:experience|exp)"
    r"|.*(?:年资|年限|经验|工龄).*",
    Target.EDUCATION: r"(?:highest |level of )?(?:education(?:al)?|edu|degree|qualification)"
    r"(?: level)?|.*(?:学历|学位|教育程度)",
    Target.TITLE: r"(?:job |desired )?(?:titles?|position|role)|job|occupation|profession|headline"
    r"|designation|.{0,2}(?:职称|职位|职务|岗位|职业|职缺|头衔)(?:名称)?",
    Target.CITY: r"city|town|.{0,2}(?:城市|县市)",
    Target.COUNTRY: r"country(?: of residence| region| code)?|.{0,2}国家(?: ?地区)?",
    Target.LOCATION: r"location|address|region|based in|residence|city (?:and )?country"
    r"|.{0,2}(?:地点|地区|地址|居地|住地|所在地|住址)",
    Target.SKILLS: r".*\b(?:skills?|skillset|technolog(?:y|ies)|tools|stack|frameworks?|expertise"
    r"|competenc\w+|(?:programming|coding) languages?)\b.*|.*(?:技能|专长|技术|工具|擅长"
    r"|[程编][式程序]语言).*",
    Target.LANGUAGES: r".*\blanguages?\b.*|.*(?:语言|语文|外语).*",
    Target.TEXT: r"(?:\w+ )?(?:summary|bio|biography|notes?|comments?|remarks?|description|resume"
    r"|cv)"
    r"|about(?: me)?|profile|cover letter|.*(?:简介|自传|介绍|备注|摘要|评价|经历|描述|简历|履历)",
}
HEADERS = {target: re.compile(f"{WHOSE}(?:{pattern})") for target, pattern in PATTERNS.items()}
TRAIT = re.compile(
    r"\b(?:trait|communicat|leader|creativ|innovat|extr[ao]ver|introver|team ?work|collaborat"
    r"|cooperat|analytic|stress|resilien|adaptab|conscientious|openness|agreeab|neurotic|emotional"
    r"|empath|problem solv|initiative|attention to|detail|responsib|integrity|confidence|curiosity"
    r"|critical think|learning|motivat|patience|negotiat|independen|decision|time management)"
    r"|沟通|领导|创造|创新|创意|外向|内向|合作|协作|协调|分析|抗压|适应|责任|尽责|开放|亲和|宜人"
    r"|情绪|同理|解决|执行力|学习|细心|耐心|自信|主动|逻辑|表达|特质"
)


@lru_cache(maxsize=2048)
def words_of(header: str) -> str:
    return fold(" ".join(WORD_BREAK.sub(" ", header).split()))


def target_named(header: str) -> Target | None:
    if len(header) > 60:
        return None
    words = "id" if header == "#" else words_of(ASIDE.sub("", header))
    return next((target for target, pattern in HEADERS.items() if pattern.fullmatch(words)), None)
