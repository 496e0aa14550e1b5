"""Signs that the words nearby are not the user's own, or are not meant."""

from memory.reading.patterns import any_of, phrases, words

# From here to the end of the message, "I" may be anybody.
MAKE_BELIEVE = any_of(
    r"^(?:now |just |let'?s |let us )*(?:suppose|supposing|imagine|assume|assuming|say(?= i| my))",
    r"\b(?:let'?s say|hypothetical\w*|what if|thought experiment|in (?:an?other|a parallel))\b",
    r"\b(?:first[ -]person|point of view|pov|perspective of|voice of|monologue|riddle|who am i)\b",
    r"\b(?:my|the) (?:character|protagonist|narrator|persona)\b|\btwo truths\b|\blyrics\b",
    r"\bfictional\b|\bwhat does (?:it|this) mean\b|\bfinish (?:the|this) (?:poem|line)",
    r"\bin (?:my|the|this) (?:\S+ )?(?:dream|story|novel|game|campaign|script|scene|sketch)\b",
    r"\bi dream(?:t|ed)\b|^as a user\b",
    r"^you(?:'re| are) (?:a|an|the|my|now)\b",
    r"^(?:i'm|i am) your\b|^example\b|^(?:dear|to whom)\b",
    r"假设|假想|打个比方|想象|想像|设想|第一人称|口吻|独白|主角|我的角色",
    r"^我来?演|梦[到见里]|歌词|例句|造句|猜猜我",
    r"(?:小说|故事|游戏|剧本)[里中]|^(?:亲爱的|尊敬的|敬启者)",
    r"^你(?:现在)?是(?!不是|谁|什么|否|对|说|怎)",
)
# From here to the end of the sentence, things are supposed or reported.
SAYS = words("says? said saying tells told writes wrote texted asks asked claims? thinks goes")
SUPPOSED = any_of(
    r"(?<!prefer )(?<!prefer it )\bif\b"
    r"(?! (?:possible|(?:that|it) (?:helps|matters)|you (?:can|could)))",
    r"\b(?:unless|whether|i wish|i hope|some ?day|one day|maybe|perhaps|according to)\b",
    r"^(?:when|once|until) (?:i|we)\b",
    r"(?<![说讲])的话(?:$|我)|如果|假如|要是|万一|倘若|若是|除非|但愿|真希望|也许|等我|下辈子|总有一天|比如说?我|例如我",
)
REPORTED = any_of(
    rf"(?<!\bi )(?<!\bwe )\b{SAYS}\b|\b(?:was|were) like\b|\bi (?:told|lied|pretend\w*)\b",
    r"(?<![我小来话实再虽般如])说(?:$|我|[他她过道]|自己)|写道|[问骗]我|告诉[他她]|以为|据说|听说",
)
# A joke or sarcasm puts the whole message in doubt.
IRONY = any_of(
    r"^(?:oh,? (?:great|joy|wonderful|perfect|sure)|yeah,? sure|sure,? and)\b",
    r"\bi just love (?:it )?when|^(?:oh|yeah),? i (?:just|totally) (?:love|adore|enjoy)\b",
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
    r"\b(?:is|does) (?:this|that)(?: sentence)? (?:correct|grammatical|sound|natural|(?<=ence )\w)",
    rf"^(?:please )?(?:{EDIT}|grammar check|tl;?dr)(?: please)?$|^in \w+(?:ish|ese|ch|an) please$",
    r"\b(?:here(?:'s| is| are)|below is|i (?:got|received)) (?:\w+ ){1,3}"
    r"(?:e-?mail|message|letter|text|draft|essay|post|review|paragraph|bio|transcript)s?\b",
    r"翻译?[成为]|译成|(?:帮我|请|^)翻译|翻译一?下|[文语]要?怎么[说讲写]|润[色饰]|改写|校对|改错",
    r"[这下上][一面]?[段句封篇]|以[下上](?:是|的|内容|文)|[语文]法.{0,4}[对错问]",
)
# A colon introduces somebody else's text, unless it follows one of these.
OWN_HEADING = any_of(
    r"\b(?:about (?:me|myself)|context|background|update|news|note|correction|reminder|info)$",
    r"\b(?:thing|feedback|request|preference|rule|know|now on|going forward|fact)s?$",
    r"(?:^|\b(?:a|my|one|quick|another|next|last) )questions?$",
    r"(?:自我介绍|介绍一?下我?自己|关于我|背景|情况|补充|更新|更正|提醒|问题|消息|要求|件事)(?:一下)?$",
)
# Letters, transcripts and documents have a shape that chat does not.
DOCUMENT = any_of(
    r"(?m:^(?:(?:best|kind|warm) (?:regards|wishes)|regards|sincerely|yours \w+|best),?\s*$)",
    r"(?m:^(?:from|subject|to):|^\[?\d\d?:\d\d|^(?:thanks|cheers),\n)|此致|敬上|敬礼|主旨:",
    r"^(?:hi|hello|hey) (?!there|again|rolecall)\w+,\n",
)
