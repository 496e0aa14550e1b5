"""The forms in which Chinese speakers say something lasting about themselves."""

from memory.reading import chinese_words as zh
from memory.reading.patterns import any_of, words

ADVERBS = rf"{zh.ADVERB}*"
ME = rf"{ADVERBS}(?:我们?(?:全?家里?|一家人?)?|本人){ADVERBS}"
NOT = rf"(?:(?:不再|不太|不怎么|不|没有?|以前|之前|曾经){ADVERBS})?"
I_DO = rf"{ME}{NOT}"
# Up to a few characters, none of which brings in somebody else or turns to a request.
GAP = rf"(?:(?!{zh.OTHER_PERSON}|[想要帮你]).){{0,14}}?"
A_COUNT = rf"(?:{zh.NUMBER}?[个位名只条对台辆间家张])"
A_LONG_TIME = rf"(?:{zh.NUMBER}|好几|很多|多)多?(?:年|个多?月)"
WORKS = words("工作 上班 任职 就职 实习 教书 [读念]书 上学 就读 长大 出生 生活 定居 留学 创业")
SCHOOLING = words("大[一二三四学] 研[一二三] [硕博][一二三士] 高[一二三中] [国初][一二三中] 研究所")
STANDING = words(
    """单身 已婚 未婚 离婚 结婚 订婚 退休 怀孕 失业 吃全?素 茹素 戒[烟菸酒] 信[佛基天教] 左撇子 近视
    色[盲弱] 乳糖不耐 属[鼠牛虎兔龙蛇马羊猴鸡狗猪] 晕[车船] 怕[冷热高黑狗猫蛇辣] 恐高 转行 独居"""
)

FACT = any_of(
    rf"{ME}(?:叫做?(?![了你他她车过不外]|{zh.OTHER_PERSON}).{{1,12}}|姓.{{1,4}})$",
    rf"{ME}(?:快|满|都)?{zh.NUMBER}多?岁(?!的?时|那)|{ME}\d\d了?$",
    rf"{I_DO}是(?![说想要在不因为真觉指问来第]|这|那).{{0,18}}{zh.IDENTITY}了?$",
    rf"{I_DO}是(?:一[名位]|[做搞学读念教吃]|从事).+|{ME}是.{{1,12}}(?:毕业|出生|长大|来)的$",
    rf"{I_DO}(?:一个人|[跟和].{{1,6}}?)?(?:住(?![院手口嘴]|.*[饭酒]店|.*民宿)|居住|定居|租房).",
    rf"{ME}(?:[跟和].{{1,6}}|一个人)住$|{ME}(?:从.{{1,8}})?(?:搬家?[到来去回]|移[民居]|来自).",
    rf"{I_DO}在(?!{WORKS}){GAP}(?:{WORKS}(?:了|过|.{{0,5}}年.?)?$|(?:当|担任|做).{{0,10}}{zh.OCCUPATION})",
    rf"{I_DO}在{GAP}(?:[读念](?:{SCHOOLING}|研|博|.{{1,6}}[系所]|.*专业)|(?<=[大学])[读念].|教.|开了?.{{0,8}}店)",
    rf"{I_DO}在{GAP}(?:公司|厂|银行|医院|行业|业)(?:做|当|负责).",
    rf"{ME}(?:从事|任职于|就职于|就读|毕业于|出生[于在]|主修|经营|跳槽到|入职).",
    rf"{ME}(?:[读念上]|是)?{SCHOOLING}(?:了|$|[读念学]的?是?.)|{ME}[读念学]的是.",
    rf"{ME}(?:[当做].{{0,8}}{zh.OCCUPATION}|开了?一?[家间].+|开的是.+)",
    rf"{ME}(?:[正有]?在|开始)(?:自?学(?!校)|准备(?:考|多益|雅思|托福|国考)|备考|减肥|健身)|{ME}自学.",
    rf"{ME}(?:[学做当教练住写弹打玩]|在){GAP}{A_LONG_TIME}",
    rf"{I_DO}{STANDING}(?!的?时|[后前])",
    rf"{I_DO}(?:对|吃|喝).{{1,14}}(?:过敏|不耐)|{ME}{GAP}过敏$",
    rf"{I_DO}(?:有|患有|得了|确诊了?|被诊断){GAP}{zh.CONDITION}(?<!毛病)(?<!有病)(?:史|了)?(?:$|[和跟、])",
    rf"{I_DO}(?:有|生了){A_COUNT}?[^想要问事]{{0,8}}?(?:{zh.RELATIVE}|{zh.PET}|{zh.BELONGING})"
    r"(?:$|[和跟、叫]|名|[一两三])",
    rf"{I_DO}(?:[领收]?养)[了着有]?(?:{A_COUNT}|.{{0,6}}{zh.PET})",
    rf"{I_DO}会(?:[说讲]?.{{0,3}}{zh.LANGUAGE}|[弹拉吹].|开车|游泳|骑.*车|做饭)",
    rf"{ME}(?:不能?|不太能|不敢|从不|不再)(?:吃|喝|抽|吸烟|碰)(?![了完下到饱得]|$).",
    rf"{I_DO}(?:用的是|使用|用(?= ?[a-z]))(?!.*(?:了|的时候|报错|失败|写个))",
    rf"{ME}(?<=[时常直要]){GAP}用 ?[a-z]|{ME}(?<=从小|小就)[弹拉学练打踢].",
    rf"{ME}(?:从.{{1,10}}(?:离职|辞职|毕业)|不[当做].{{0,8}}{zh.OCCUPATION}了$|滴酒不沾|坐标.|老家.{{2}})",
    rf"{ME}(?:戒.{{1,4}}|.{{0,4}}{zh.CONDITION}|吃全?素){ADVERBS}{A_LONG_TIME}",
    rf"{ME}的?(?:人生|长期|长远|职业)?(?:(?<!我)(?<!的)目标|梦想)是.",
    rf"{ME}的?{zh.ATTRIBUTE}(?:是(?!不是)|叫|(?<=家)在|为| ?\d)|{ME}的?(?:兴趣|爱好)是.|我家在.",
    rf"{ME}(?:(?:公司)?是?做.{{2,6}}的|(?:[骑开].{{0,3}}车|[坐搭].{{2}}|走路)(?:上下?班|通勤))$",
    rf"{ME}(?:[读念](?:{zh.SUBJECT})|教.{{0,3}}{zh.SUBJECT}|(?:血[压糖脂]|尿酸)偏?[高低]$)",
    rf"{ME}(?:膝盖|腰|肠?胃|心脏|视力|听力){ADVERBS}(?:不太?好|有旧?伤)$",
    rf"{ME}(?:血型)?[abo]+ ?型|{ME}.{{2}}座$|{ME}(?!一个).{{2,3}}(?<![的个是有没找等骂])人$",
    rf"我们?家?的?.{{0,2}}(?:{zh.RELATIVE}|{zh.PET})(?:的?名字[是叫]|名?叫)(?![我他她了得个]).{{1,8}}$",
)

FEELING = words("喜欢 喜爱 热爱 爱 讨厌 偏好 偏爱 痛恨 受不了 迷上了? 沉迷于?")
# What points at the conversation is a reaction, not a taste.
POINTER = rf"(?:[这那你他她它了的上死]|第.|刚|[前后]者|[上下]面|方案|版本|{zh.OTHER_PERSON}$)"
PREFERENCE = any_of(
    rf"{I_DO}{FEELING}(?!{POINTER}).",
    rf"{ME}的?(?:最不?(?:喜欢|爱|讨厌)).{{0,8}}是(?!{POINTER}).",
    rf"{ME}对(?!{POINTER}).{{1,12}}(?:[感有没]兴趣|着迷)",
    rf"{ME}的?口味.",
    rf"(?!{POINTER}).{{1,10}}是我的?最(?:爱|喜欢)",
)

TIME = zh.TIME
NOT_A_DOING = words("觉得 想 以为 忘 搞 在想 不知道 不懂 被 这样 很 好 说 来说 没")
HABIT = any_of(
    rf"{ME}{TIME}?{ADVERBS}{zh.FREQUENCY}(?!{ADVERBS}{NOT_A_DOING}|了).{{2}}",
    rf"{zh.FREQUENCY}{TIME}?我(?!{ADVERBS}{NOT_A_DOING}).{{3}}",
    rf"(?:{ME}{TIME}|{TIME}我){ADVERBS}(?:都|常|喜欢|习惯).{{2}}",
    rf"{ME}有.{{2,12}}的习惯",
    rf"{ME}平[时常](?:都|会).{{3}}",
)

PASSING = any_of(
    r"今天|今晚|明天|昨天|昨晚|后天|刚才|这次|这[个两几]?(?:周|礼拜|星期|天)|下周|等一?下|待会|暂时",
    r"[你您]|的话$|的时候$|这[个样种篇段首]|那[个样]|打算|可能|好像|应该|废[物人]|笨蛋|白痴|机器人",
    r"^(?!.*是).*的人$",
)
