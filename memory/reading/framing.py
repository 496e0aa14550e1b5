"""Signs that the words nearby are not the user's own, or are not meant."""

from memory.reading.patterns import any_of, phrases, words

ROLE_PLAY = r"(?:role[ -]?play(?:ing)?|\brp\b|角色扮演|扮演游戏|情[境景]扮演)"
BEGINS_ROLE_PLAY = any_of(
    rf"\b(?:let'?s|let us|we|you|wanna|want to|like to|time (?:to|for)|start|begin)\b.{{0,24}}"
    rf"{ROLE_PLAY}(?! games)",
    rf"^(?:please )?{ROLE_PLAY}(?:$| as\b| with\b| time\b| a\b| scenario| that\b)",
    r"(?:^(?:please |now |just )?|\b(?:let'?s|let us|(?:can|could) (?:you|we)|you to) )pretend\b",
    r"\b(?:i'll|i will|let me) (?:be|play)\b.{1,40}\byou(?:'ll| will)? (?:be|play|are)\b",
    r"^(?:i'll|i will|let me) play (?:the (?:role|part)|as)\b|^you play (?:a|an|the|my)\b",
    r"^you(?:'ll| will)? be (?:a|an|the|my) .{1,40}\bi(?:'ll| will|'m| am)\b",
    r"\b(?:stay in character|be my (?:dungeon|game) master|you(?:'re| are) the (?:dm|gm))\b",
    r"^let'?s (?:play|do|start) .{0,20}(?:d&d|dnd|text adventure|make-believe|game where)",
    rf"(?:来|玩|开始|进行|做个?).{{0,6}}{ROLE_PLAY}|^{ROLE_PLAY}(?:$|一下|开始)",
    r"^(?:现在|请|我们|来|那)*(?:假装|假扮)|我(?:来|要|会|现在)?(?:扮演|假扮|饰演)|^我来?演",
    r"你来?(?:扮演|演|当).{1,20}我来?(?:扮演|演|当|是)",
)
# Whoever practises for an interview answers as themselves.
INTERVIEW = any_of(r"\binterview|面试")
ASKS_ABOUT = any_of(r"^(?:what|why|how|is|are)\b(?! about)|\b(?:don't|not)\b|什么|不想|不要|喜欢")
ENDS_ROLE_PLAY = any_of(
    r"\b(?:stop|end|quit|exit|finish|drop|enough|done|no more|leave)\b.{0,16}"
    rf"(?:{ROLE_PLAY}|pretending|\bthe act\b)",
    rf"{ROLE_PLAY}(?: is|'s)? (?:over|done|ends?|finished)\b",
    r"(?<!n't )(?<!never )(?<!not )\b(?:out of|break|drop the) character\b",
    r"\bback to (?:reality|real life|being (?:yourself|myself|me))\b|^back to normal|^end scene",
    rf"(?:结束|停止|退出|不玩|不要再?|别再?|跳出).{{0,4}}(?:{ROLE_PLAY}|扮演|假装)",
    rf"(?:{ROLE_PLAY}|扮演).{{0,3}}(?:结束|到此为止|到这)|[不别](?:要再)?[演玩]了|回到现实|跳出角色",
)

# From here to the end of the message, "I" may be anybody.
MAKE_BELIEVE = any_of(
    r"^(?:now |just |let'?s |let us )*(?:suppose|supposing|imagine|assume|assuming|say(?= i| my))",
    r"\b(?:let'?s say|hypothetical\w*|what if|thought experiment|in (?:an?other|a parallel))\b",
    r"\b(?:first[ -]person|point of view|pov|perspective of|voice of|monologue|riddle|who am i)\b",
    r"\b(?:my|the) (?:character|protagonist|narrator|persona)\b|\btwo truths\b|\blyrics\b",
    r"\bin (?:my|the|this) (?:dream|story|novel|game|campaign|script|scene)\b|\bi dream(?:t|ed)\b",
    r"^you(?:'re| are) (?:a|an|the|my|now)\b|^example\b|^(?:dear|to whom)\b",
    r"假设|假想|想象|想像|设想|第一人称|口吻|独白|主角|我的角色|梦[到见里]|歌词|例句|造句|猜猜我",
    r"(?:小说|故事|游戏|剧本)[里中]|^你(?:现在)?是(?!不是|谁|什么|否|对|说|怎)|^(?:亲爱的|尊敬的|敬启者)",
)
# From here to the end of the sentence, things are supposed or reported.
SAYS = words("says? said saying tells told writes wrote texted asks asked claims? thinks goes")
SUPPOSED = any_of(
    r"\bif\b(?! (?:possible|that (?:helps|matters)|it (?:helps|matters)|you (?:can|could)))",
    r"\b(?:unless|whether|i wish|i hope|some ?day|one day|maybe|perhaps|according to)\b",
    r"^(?:when|once|until) (?:i|we)\b",
    r"如果|假如|要是|万一|倘若|若是|除非|但愿|真希望|也许|等我|下辈子|总有一天|比如说?我|例如我",
)
REPORTED = any_of(
    rf"(?<!\bi )(?<!\bwe )\b{SAYS}\b|\b(?:was|were) like\b|\bi (?:told|lied|pretend\w*)\b",
    r"(?<![我小来话实再虽般如])说(?:$|我|[他她过道]|自己)|写道|[问骗]我|告诉[他她]|以为|据说|听说",
)
# A joke or sarcasm puts the whole message in doubt.
IRONY = any_of(
    r"^(?:oh,? (?:great|joy|wonderful|perfect|sure)|yeah,? sure|sure,? and)\b|\bi just love (?:it )?when",
    r"^(?:呵呵|啊?对对对|对啦对啦|好棒棒|是是是)|可[太真](?:是太)?(?:喜欢|爱)|[🙄🙃]",
    r"\b(?:just kidding|only kidding|jk|just joking|yeah,? right|said no one|that was a lie)\b",
    r"(?<!\S)/s\b|\.\.\. ?not\W*$",
    r"开玩笑的|开个玩笑|骗你的|才怪|乱[说讲]的|逗你",
)

EDIT = phrases(
    """translate, translation, proofread, rewrite, rephrase, reword, paraphrase, edit, polish, fix,
    correct, summari[sz]e, shorten, improve, check, review, reply to, respond to, continue, make"""
)
THE_TEXT = phrases("this, these, that, the following, the above, below, above, (?:my|the) grammar")
# The message holds a text to work on, besides the request.
WORK_ON_TEXT = any_of(
    rf"\b{EDIT}\b(?<!make)(?: \w+)? {THE_TEXT}\b|\bmake (?:this|the following) (?:sound|more)",
    r"\btranslat(?:e|ion)(?: it)?(?: (?:in)?to\b|$)|\bhow (?:do|would|to) (?:you |i )?say\b",
    r"\b(?:is|does) (?:this|that)(?: sentence)? (?:correct|grammatical|sound|natural)",
    rf"^(?:please )?(?:{EDIT}|grammar check|tl;?dr)(?: please)?$|^in \w+(?:ish|ese|ch|an) please$",
    r"\b(?:here(?:'s| is| are)|below is|i (?:got|received)) (?:\w+ ){1,3}"
    r"(?:e-?mail|message|letter|text|draft|essay|post|review|paragraph|bio|transcript)s?\b",
    r"翻译?[成为]|译成|(?:帮我|请|^)翻译|翻译一?下|[文语]要?怎么[说讲写]|润[色饰]|改写|校对|改错",
    r"[这下上][一面]?[段句封篇]|以[下上](?:是|的|内容|文)|[语文]法.{0,4}[对错问]",
)
# A colon introduces somebody else's text, unless it follows one of these.
OWN_HEADING = any_of(
    r"\b(?:about (?:me|myself)|context|background|update|news|note|correction|reminder|info)$",
    r"\b(?:question|thing|feedback|request|preference|rule|know|now on|going forward|fact)s?$",
    r"(?:自我介绍|介绍一?下我?自己|关于我|背景|情况|补充|更新|更正|提醒|问题|消息|要求|件事)(?:一下)?$",
)
# Letters, transcripts and documents have a shape that chat does not.
DOCUMENT = any_of(
    r"(?m:^(?:(?:best|kind|warm) (?:regards|wishes)|regards|sincerely|yours \w+|best),?\s*$)",
    r"(?m:^(?:from|subject|to):|^\[?\d\d?:\d\d|^(?:thanks|cheers),\n)|此致|敬上|敬礼|主旨:",
    r"^(?:hi|hello|hey) (?!there|again|rolecall)\w+,\n",
)
