"""The questions that a template answers. Each pattern must account for a clause's whole gist."""

import re
from enum import StrEnum

from guides.reading.gist import Gist


class Kind(StrEnum):
    CURRENT_STEP = "current_step"
    NEXT_STEP = "next_step"
    REQUIRED_TOOLS = "required_tools"
    COMPLETION_STATUS = "completion_status"
    PROGRESS_OVERVIEW = "progress_overview"
    HELP = "help"


# A gist has no spaces, so those in these verbose patterns are only for the reader.
OPENING = r"""(?:(?:can|could|would|will) you | (?:can|could|may) i (?:ask|have|get|see|know)
    | do you know | i (?:want|need|would like) to (?:know|see))?
    (?:(?:tell|show|give|remind|read) (?:me)? (?:of|out)? | list | let me know)?
    (?:你?(?:可以|能不能|可不可以|能))? (?:告诉|跟说|给看?|想知道|显示|列出|查?看看?|说说?)?"""
ENDING = r"(?:again | yet | once more | one more time)? \??"
BE = r"(?:is|are|am|was|were)"
MUST = rf"""(?:(?:do|should|shall|must|can|will|would) i (?:(?:need|have) to)?
    | {BE} i (?:supposed|meant|going) to | i (?:should|must|need to|have to) | to)"""
MUST_ZH = r"(?:[还又]?(?:应该|需要|[该要得是会])){0,2}"
IT = r"(?:it|this|that|they)"
DONE = r"(?:done|finished|completed?|over|ready)"
DONE_ZH = r"(?:[做弄]?(?:完成|完|好)|结束|搞定)"
STEPS = r"(?:steps?|instructions?)"
STEPS_ZH = r"(?:几|多少)个?步骤?"
TOOLS = r"(?:tools?|equipment|materials?|supplies|gear|utensils|items|things|stuff|kit){1,2}"
TOOLS_ZH = r"(?:[和与跟或]?(?:工具|器材|器具|用具|材料|东西|设备|用品|道具)){1,2}"
NEED_ZH = r"(?:需要|需|要|用到|使用|用|准备){1,3}"
LEFT = r"(?:left|remaining|remains?|to go) (?:to do)?"

THE_STEP = rf"""@ | what @ | what (?:{BE}|comes|happens) (?:up)? @ | what @ is | what does @ say
    | @? what {MUST} (?:do|be doing) @? | what {BE} i doing | what i {BE} doing
    | what (?:{BE}|comes) @ (?:thing|{MUST} (?:do|take)) (?:to do)?
    | where (?:{BE} i|i {BE}) (?:at|up to)? | where did i (?:leave off|stop|get to)
    | what step (?:{BE} (?:i|{IT}) | i {BE} | {IT} is | comes | is)? (?:on|at|in|doing|up to|@)?
    | what is (?:step|my (?:current)? task|current @) | current @ | i lost (?:my place|track)
    | (?:repeat|say|read) (?:{IT}|@|step|instructions?) (?:out)? | repeat | come again | pardon
    | @? {MUST_ZH} (?:[做干]点?)? 什么 (?:步骤|事)? @ | @ (?:内容)? {MUST_ZH} (?:[做干]点?)? 什么 事?
    | {MUST_ZH} 正?在? [做干] 什么 | @内容 | 是?什么步骤 | 步骤是什么
    | (?:刚[才刚])? 这? (?:是?在|是|(?:[做说讲]|进行)?到)? (?:第几|哪一?) 个?步骤? 了?
    | (?:刚[才刚])? (?:[做说讲]|进行)?到哪里?了? | 在哪里?
    | (?:再[说讲念]|重复|重[说念]) (?:一[次遍])? @?"""
THE_NEXT = rf"""(?:what|anything) else (?:{MUST} do)? | (?:is there|{MUST} do) anything else
    | what follows | where {MUST} go (?:from)? | how {MUST} (?:continue|proceed|go on)
    | 还有 \? | 还要做什么 | 还有别 \?"""
THE_PREVIOUS = r"what did i do (?:last)? | what have i done | 刚[才刚] 做了?什么"
THE_FIRST = rf"""(?:how|where) {MUST} (?:start|begin|get started) | what (?:{MUST} do|is|comes) first
    | {MUST_ZH} (?:怎么|从哪里?) 开始 | {MUST_ZH} 首?先 {MUST_ZH} 做什么"""
THE_TOOLS = rf"""(?:what {BE}?)? (?:all (?:of)?)? (?:required|needed|necessary|list of|of)? {TOOLS}
      (?:list | (?:that)? i (?:will)? need | {BE}? (?:needed|required|necessary|used))?
    | what (?:(?:kind of|other)? {TOOLS} | else)? (?:(?:do|will|would|might)? i (?:will)? (?:need|require)
      | {MUST} (?:use|be using|prepare|get ready|have ready|gather) | {BE} (?:needed|required)
      | does {IT}? (?:need|require|use)) (?:(?:for|to do) {IT}?)?
    | (?:do|will) i need (?:any (?:special)? {TOOLS}|{TOOLS}|anything (?:else)?) (?:for {IT})?
    | (?:{BE} (?:there)?)? any {TOOLS} (?:needed|required|i need)?
    | 有? {MUST_ZH} 先? {NEED_ZH} (?:什么|哪) (?:{TOOLS_ZH})?
    | (?:{NEED_ZH}|所需|需不需要)? {TOOLS_ZH} (?:清单|列表|有哪|有什么|是什么)?
    | 有(?:什么|哪) (?:{TOOLS_ZH})? {NEED_ZH} | 有(?:什么|哪) {TOOLS_ZH}"""
WHEN_DONE = rf"(?:when|if|whether|that|once)? (?:{IT}|i)? {BE} {DONE}"
COMPLETION = rf"""{BE} (?:i|{IT}|step|everything)? (?:all)? {DONE} (?:with {IT})?
    | (?:have|did) i (?:finish|{DONE}) (?:{IT}|everything)? | (?:all)? {DONE} \?
    | is {IT} (?:it|all|everything|end) | completion (?:status)?
    | how (?:{MUST}|do you) (?:know|tell|see|check) {WHEN_DONE} | when {BE} (?:i|{IT})? {DONE}
    | (?:what|how) (?:should|does|will) {IT} look (?:like)? (?:{WHEN_DONE}|when {DONE})?
    | (?:(?:can|may|should) i | {BE} i (?:ready to)?) (?:move on|continue|proceed|go on)
    | (?:这样|这个)?就?算?是? (?:{DONE_ZH}|可以|行) (?:了?\? | 了?没有?)
    | (?:这样)? (?:是不是|是否|有没有|算不算) {DONE_ZH} 了?
    | {MUST_ZH} (?:怎么样?|什么时候|做到什么程度) 才?能? (?:知道|判断|确认|确定|看出|算)
      (?:是不是|是否|有没有)? {DONE_ZH} 了? (?:没有?)?
    | (?:可以|能|能不能|可不可以) 继续 了?"""
PROGRESS = rf"""(?:(?:what|how) is)? (?:my|current)? (?:progress|status|overview|summary)
      (?:report|update|overview|check|far)?
    | how far (?:along|in|through)? (?:{BE} i|i {BE}|have i (?:got|gotten|come)|to go)? (?:along|in)?
    | how many (?:more)? {STEPS} (?:{BE} (?:there)?|(?:do|have|did) i (?:have|got)?|does {IT}? have)?
      (?:{LEFT}|{DONE}|do|finish)? (?:far)?
    | how (?:much|many) (?:more|(?:more)? (?:{BE} (?:there)?|(?:do|have) i (?:have)?)? (?:{LEFT}|{DONE}))
      (?:far)?
    | what (?:{STEPS})? {BE}? {LEFT} | {STEPS} {LEFT} | remaining {STEPS} | how {BE} i doing
    | {BE} (?:i|{IT}) (?:(?:almost|nearly|halfway|close to) (?:{DONE}|there|through|end)|halfway)
    | (?:{BE} there)? (?:any|many)? (?:more|other) {STEPS} (?:{LEFT}|to take)?
    | what percent(?:age)? (?:{BE} (?:i)? {DONE})? | how much (?:longer|further)
    | 进度 (?:怎么样?|到哪里?|是?多少|是什么)? 了? | 状态 | 还?(?:剩下?|有|差|要做?) {STEPS_ZH} (?:要做|没做)?
    | 还?(?:剩下?|差|有) 多少 | 还?剩下? (?:什么|哪) (?:步骤)? | (?:{DONE_ZH}|做) 了? (?:多少|{STEPS_ZH}) 了?
    | {STEPS_ZH} | 快要? {DONE_ZH} 了? (?:\?|没有?)"""
ADVICE = (
    r"(?:tips?|hints?|advice|details?|warnings?|precautions|risks|safety (?:notes?|tips|warnings)?)"
)
HELP = rf"""(?:i (?:need|want|could use))? (?:some|more)? (?:help|assistance|guidance) (?:me)? (?:out)?
      (?:with {IT})?
    | how (?:{MUST}|do you) do {IT}? (?:properly|correctly|safely)? | how does {IT}? work | how \?
    | (?:i {BE})? (?:bit|little)? (?:stuck|lost|confused) | what does {IT}? mean | what do you mean
    | i (?:do not|can not) (?:understand|get|follow) {IT}?
    | i (?:do not know|{BE} not) (?:what to do|how to do {IT}?)
    | (?:explain|clarify|describe|elaborate) {IT}? (?:to me)? (?:(?:in)? (?:more)? detail|more)?
    | (?:walk|talk|guide) me through {IT}? | tell me more
    | (?:{BE} there|do you have|what {BE})? (?:any|some|more)? {ADVICE} (?:(?:for|on) {IT})?
    | (?:(?:is there)? anything|what) (?:{MUST}) (?:be (?:careful|aware) (?:of|about|with)?
      |(?:watch|look) out (?:for)?|know|keep in mind)
    | how (?:long|much time) (?:(?:does|will|should) {IT}? take|is {IT}?|\?) | is {IT}? (?:safe|dangerous)
    | (?:需要)? (?:帮帮?忙?|帮助|求助|救命) | 教教? | (?:教教?)? (?:这个?)? {MUST_ZH} (?:具体)? 怎么 (?:做|弄|操作|进行|办)
    | 卡住了? | (?:[看听搞]?不太?(?:懂|明白)|不太?会[做弄]?) | 不知道 {MUST_ZH} 怎么[做办弄] | 是?什么意思
    | 再?(?:详细)? (?:解释|说明) | 再?(?:[说讲]得?)? 详细 (?:一?点|[说讲]{{1,2}})
    | (?:有没有|有)? (?:什么|哪)? (?:{MUST_ZH} (?:注意|小心) (?:什么|哪)? (?:安全)? (?:事项|地方|事)?
      |诀窍|技巧|提示|建议|安全提醒|危险)
    | {MUST_ZH} [花做等]? (?:多久|多[长少]时间|几分钟)"""


def whole(pattern: str) -> re.Pattern[str]:
    return re.compile(f"{OPENING} (?:{pattern}) {ENDING}", re.VERBOSE)


STEP_QUESTION = whole(THE_STEP)
FIRST_QUESTION = whole(THE_FIRST)
PREVIOUS_QUESTION = whole(THE_PREVIOUS)
# These read the same wherever the step is named, so they are matched with no "@".
GRAMMARS = {
    Kind.NEXT_STEP: whole(THE_NEXT),
    Kind.REQUIRED_TOOLS: whole(THE_TOOLS),
    Kind.COMPLETION_STATUS: whole(COMPLETION),
    Kind.PROGRESS_OVERVIEW: whole(PROGRESS),
    Kind.HELP: whole(HELP),
}
IS_IT_THE_LAST = whole(rf"{BE} (?:i|{IT}) @ | 这?是(?:不是)?@了?")
LONGEST_GIST = 80


def kind_of(gist: Gist) -> Kind | None:
    """The kind whose grammar accounts for every word."""
    if len(gist.words) > LONGEST_GIST or len(gist.targets) > 1:
        return None
    if STEP_QUESTION.fullmatch(gist.words):
        if gist.target.is_overall:
            return Kind.PROGRESS_OVERVIEW
        return Kind.NEXT_STEP if gist.target.offset > 0 else Kind.CURRENT_STEP
    if FIRST_QUESTION.fullmatch(gist.words) or PREVIOUS_QUESTION.fullmatch(gist.words):
        return Kind.CURRENT_STEP
    if (
        gist.target.number == -1
        and gist.words.endswith("?")
        and IS_IT_THE_LAST.fullmatch(gist.words)
    ):
        return Kind.PROGRESS_OVERVIEW
    words = gist.words.replace("@", "")
    return next((kind for kind, grammar in GRAMMARS.items() if grammar.fullmatch(words)), None)
