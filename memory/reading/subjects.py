"""Supplies the subject that a clause leaves out, and reads "the user" as "I"."""

from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading.boundaries import DESCRIPTION
from memory.reading.patterns import any_of, phrases, words
from memory.reading.splitting import Clause

ADVERBS = rf"(?:(?:{en.ADVERB}|{en.FREQUENCY}) )*"
PERSON = rf"(?:[\w-]+ ){{0,4}}{en.ROLE}(?: of \w+(?: \w+)?)?"
# In chat, people drop "I" before these. Before a bare verb they do not: that is an order.
DROPPED = {
    "I ": any_of(
        rf"{ADVERBS}(?:moved|relocated|grew up|turned|graduated|adopted|got|switched|used to)\b",
        rf"{ADVERBS}(?:quit|gave up|started|retired (?:last|in|\w+ years))\b",
        rf"{ADVERBS}(?:love|hate|can'?t stand|live in(?= \w+$)|work (?:as an?|at(?! home))) ",
    ),
    "I've ": any_of(rf"{ADVERBS}been |(?:always|never) (?:loved|liked|hated) "),
    "I was ": any_of(r"(?:born|raised|diagnosed) (?:in|and|with) "),
    "I'm ": any_of(
        rf"{ADVERBS}(?:allergic to|based in|living in|working (?:at|as)|training for) ",
        r"originally from |currently (?:learning|studying) |\d\d ?(?:[mf]|years old|yo)\b",
        rf"{ADVERBS}{en.TRAIT} here$",
    ),
    "I'm a ": any_of(
        rf"(?!an? |the |my ){PERSON} here$", r"(?:huge|big|lifelong) .+ (?:fan|lover|drinker|nerd)$"
    ),
    "My ": any_of(r"name(?:'s| is) "),
}
OPENS_WITHOUT_ME = words(
    rf"""住 定居 来自 搬 从.{{1,6}}搬 在 对(?![方面]) 老家 坐标 喜欢 讨厌
    爱[吃喝看打听玩钓] 不[吃喝] 吃全?素 戒 养 每
    (?<=今年){zh.NUMBER}岁 [2-9]\d岁了?$ \d\d了 身高 (?:兴趣|爱好)是(?!最)
    转行 不当 开了 退休了 家里?[养有]
    [当做学].{{2,10}}年 [大研][一二三四] 怀孕.{{1,3}}[月周] 有{zh.NUMBER}[个只] .{{1,4}}过敏$
    .{{0,4}}{zh.CONDITION}.{{1,3}}年"""
)
DROPPED_ZH = any_of(
    rf"(?!.*(?:我|却|的(?:方法|好处|坏处|话)))(?:{zh.ADVERB}|{zh.TIME}){{0,4}}{OPENS_WITHOUT_ME}",
    r"(?!.*我)(?:本身|从小|目前|现在|平[时常])",
)
# With a verb of its own, "living in London is dear" has a subject already.
FINITE_VERB = any_of(r" (?:is|are|was|seems|sounds|can|would|must|has|makes|means|sucks)\b")
SHARED = any_of(rf"{ADVERBS}{en.VERB} (?!me\b|you\b)")
SHARED_ZH = any_of(
    rf"(?!.*我)(?:{zh.ADVERB}|{zh.FREQUENCY}|{zh.TIME}|{zh.ATTRIBUTE})",
    r"(?!.*我)(?!有[啥什没])(?:[是有不没会爱做吃喝用叫当读念学从教单已未]|毕业|结婚|负责)",
)
# What follows "I'm married to Tom" may describe Tom.
DESCRIBES_ONESELF = any_of(rf"(?!.* (?:to|with|for) )(?:i'?m|i am|my name|{DESCRIPTION.pattern})")
BARE_ROLE = any_of(rf"(?!an? ){PERSON}")
NOT_A_ROLE = phrases(
    """result, rule, test, joke, start, side, kid, child, follow, reminder, bonus, matter, first,
    last, general, example, aside, alternative, ai, teen(?:ager)?, list, table, gift, note"""
)
IN_THE_ROLE_OF = any_of(rf"(?:as|being) (?=an? )(?!an? {NOT_A_ROLE}\b)", r"我?[身作]为")

THE_USER = any_of(
    r"(?:the )?user(?:(?P<possessive>'s)|(?P<be> is)|(?P<have> has)|(?P<negated> doesn't| does not)"
    rf"|(?P<verb> {ADVERBS}(?:no longer )?\w+?)(?<!s)(?<!wa)s)?\b",
    r"(?P<unstated>live|work|like|love|prefer|dislike|hate|enjoy|speak)s\b",
    r"(?P<adjective>)(?=(?:not )?allergic to )",
    r"(?P<chinese>(?:该|这位)?(?:用户|使用者))",
)


def understood_subject(clause: Clause, previous: Clause | None) -> str:
    """The words that make the user the subject, or none. `previous` had the user as its own."""
    folded = clause.folded
    if clause.is_chinese:
        # Words that run straight on into a question are its topic: "芒果过敏怎么办".
        is_dropped = clause.mark and DROPPED_ZH.match(folded)
        return "我" if is_dropped or (previous and SHARED_ZH.match(folded)) else ""
    for subject, form in DROPPED.items():
        if form.match(folded) and (subject == "My " or not FINITE_VERB.search(folded)):
            return subject
    if previous and DESCRIPTION.match(folded) and DESCRIBES_ONESELF.match(previous.folded):
        return "I'm a " if BARE_ROLE.match(folded) else "I'm "
    return "I " if previous and SHARED.match(folded) else ""


def with_subject(clause: Clause, subject: str) -> str:
    """The clause as a sentence that can be read alone."""
    if role := IN_THE_ROLE_OF.match(clause.folded):
        return ("我是" if clause.is_chinese else "I'm ") + clause.text[role.end() :]
    if not subject or clause.is_chinese:
        return subject + clause.text
    predicate = clause.text.removesuffix(" here") if subject.startswith("I'm") else clause.text
    if predicate[1:2].islower():
        predicate = predicate[0].lower() + predicate[1:]
    if subject.endswith(" a ") and predicate[0] in "aeio":
        subject = "I'm an "
    return subject + predicate


def in_first_person(folded: str) -> str:
    """Programs write "User lives in Lima". What follows the verb is left as it is."""
    user = THE_USER.match(folded)
    if user is None:
        return folded
    openings = {
        "possessive": "my",
        "be": "i am",
        "have": "i have",
        "negated": "i don't",
        "verb": f"i{user['verb']}",
        "unstated": f"i {user['unstated']}",
        "adjective": "i am ",
        "chinese": "我",
    }
    return openings.get(str(user.lastgroup), "i") + folded[user.end() :]
