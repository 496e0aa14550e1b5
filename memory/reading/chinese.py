"""The forms in which Chinese speakers tell of themselves, each under an example."""

from memory.reading import chinese_words as zh
from memory.reading.chinese_words import ADVERBS, TIME
from memory.reading.patterns import any_of, words

ME = rf"{ADVERBS}(?:我们?(?:全?家里?|一家人?)?|本人){ADVERBS}"
I_DO = rf"{ME}(?:(?:不再|不太|不怎么|不|没有?|以前|之前|曾经){ADVERBS})?"
# Up to a few characters, none of which brings in somebody else or turns to a request.
GAP = rf"(?:(?!{zh.OTHER_PERSON}|[想要帮你]).){{0,14}}?"
A_COUNT = rf"(?:{zh.NUMBER}?[个位名只条对台辆间家张])"
A_LONG_TIME = rf"(?:{zh.NUMBER}|好几|很多|多)多?(?:年|个多?月)"
WORKS = words("工作 上班 任职 就职 实习 教书 [读念]书 上学 就读 长大 出生 生活 定居 留学 创业")
SCHOOLING = words("大[一二三四学] 研[一二三] [硕博][一二三士] [高国初][一二三中] 研究所")
DREAD = words("[冷热高黑狗猫蛇辣虫鬼水] 蟑螂 蜘蛛 老鼠 打针")
STANDING = words(
    f"""单身 [已未离结订]婚 退休 怀孕 失业 离职 辞职 被裁 转行 独居 当[爸妈] 吃全?素 茹素
    戒[烟菸酒] 滴酒不沾 信[佛基天教] 左撇子 近视 色[盲弱] 乳糖不耐 晕[车船] 恐高 怕{DREAD}
    属[鼠牛虎兔龙蛇马羊猴鸡狗猪] (?:血[压糖脂]|尿酸)偏?[高低]$ 开店"""
)
COMPANION = rf"(?:{zh.RELATIVE}|{zh.PET})"

FACTS = {
    "我叫小明": rf"{ME}(?:叫做?(?!{zh.NOT_A_NAME}).{{1,12}}|姓.{{1,4}}|是[小老阿].)$",
    "我今年34岁": rf"{ME}[快满]?(?:(?!几){zh.NUMBER}多?岁(?:了|[男女].*)?$|\d\d了?$)",
    "我是95年的": rf"{ME}是?\d{{2,4}}年(?:的$|出?生)",
    "我是护理师": rf"{I_DO}是(?![说想要在不因为真觉指问来第这那]).{{0,18}}{zh.IDENTITY}了?$",
    "我是做电商的": rf"{I_DO}是(?:一[名位]|[做搞学读念教吃]|从事|[开卖跑](?!玩笑).*(?=的$)).",
    "我做电商的": rf"{ME}(?:(?:公司)?是?做.{{2,6}}|是.{{1,12}}(?:毕业|出生|长大|来))的$",
    "我湖南人": rf"{ME}(?:(?!一个).{{2,3}}(?<![的个是有没找等骂])人|.{{2}}座|[abo]+ ?型)$",
    "我住台北": rf"{I_DO}(?:住(?![院手口嘴宿户房]|.*[饭酒]店|.*民宿)|居住|定居|租房|坐标|老家.).",
    "我跟爸妈住": rf"{ME}(?:[跟和].{{1,6}}|一个人)住",
    "我搬到杭州了": rf"{ME}(?:从.{{1,8}})?(?:搬家?[到来去回](?!一半)|移[民居]|来自).",
    "我在台积电上班": rf"{I_DO}人?在(?!{WORKS}){GAP}{WORKS}(?:了|过|.{{0,5}}年.?)?$",
    "我在深圳做产品经理": rf"{I_DO}在{GAP}(?:当|担任|做).{{0,10}}{zh.OCCUPATION}",
    "我在银行做风控": rf"{I_DO}在{GAP}(?:公司|厂|银行|医院|业)(?:做|当|负责).",
    "我在美国读博": rf"{I_DO}在{GAP}(?:[读念](?:{SCHOOLING}|研|博|.{{1,6}}[系所]|.*专业)|教.)",
    "我在成大念建筑": rf"{I_DO}在{GAP}(?:[大学][读念].|开了?.{{0,8}}店)",
    "我从事保险业": rf"{ME}(?:从事|[任就]职于|就读|毕业于|出生[于在]|主修|经营|跳槽到|入职).",
    "我从国泰离职了": rf"{ME}(?:从.{{1,10}}(?:离职|辞职|毕业)|不?[当做].{{0,8}}{zh.OCCUPATION})",
    "我今年大三": rf"{ME}[读念上是]?{SCHOOLING}(?:了|$|[读念学].)",
    "我读计算机": rf"{ME}(?:[读念学]的是.|(?:[读念]|教.{{0,3}}){zh.SUBJECT})",
    "我开了家奶茶店": rf"{ME}(?:开了?一?[家间].|开的是.|[开骑] ?[a-z])",
    "我在学吉他": rf"{ME}(?:自学.|(?:[正有]?在|开始)(?:自?学(?!校)|减肥|健身|备考))",
    "我在准备考研": rf"{ME}正?在准备(?:考|多益|雅思|托福|国考)",
    "我学德语两年了": rf"{ME}[学做当教练住写弹打玩在戒]{GAP}{A_LONG_TIME}",
    "我从小就弹钢琴": rf"{ME}(?<=从小|小就)[弹拉学练打踢].",
    "我退休了": rf"{I_DO}{STANDING}(?!的?时|[后前])",
    "我对花生过敏": rf"{I_DO}[对吃喝].{{1,14}}(?:过敏|不耐)|{ME}{GAP}过敏$",
    "我有气喘": rf"{I_DO}(?:患?有|得了|确诊了?|被诊断){GAP}{zh.CONDITION}(?<![毛有]病)"
    r"[史了]?(?:$|[和跟、])",
    "我痛风好几年了": rf"{ME}.{{0,4}}{zh.CONDITION}{ADVERBS}{A_LONG_TIME}",
    "我膝盖不好": rf"{ME}的?(?:膝盖|腰|肠?胃|心脏|[视听]力){ADVERBS}(?:不太?好|有旧?伤)$",
    "我有在吃降血压的药": rf"{ME}[有在]在?吃.{{0,6}}药",
    "我有两个小孩": rf"{I_DO}(?:有|生了){A_COUNT}?[^想要问事]{{0,8}}?"
    rf"(?:{COMPANION}|{zh.BELONGING})(?:$|[和跟、叫名一两三])",
    "我养了一只猫": rf"{I_DO}[领收]?养[了着有]?(?:{A_COUNT}|.{{0,6}}{zh.PET})",
    "我女儿叫小美": rf"我们?家?的?.{{0,2}}{COMPANION}(?:的?名字[是叫]|名?叫)"
    r"(?![我他她了得个]).{1,8}$",
    "我会说日文": rf"{I_DO}会(?:[说讲]?.{{0,3}}{zh.LANGUAGE}|[弹拉吹].|开车|游泳|骑.*车|做饭)",
    "我英文不太好": rf"{ME}的?{zh.LANGUAGE}{ADVERBS}(?:不太?好|不行|差|流利)$",
    "我不吃牛": rf"{ME}(?:不能?|不太能|不敢|从不|不再)(?:[吃喝抽碰]|吸烟)[^了完下到饱得太]",
    "香菜我不吃": rf"(?![这那]).{{1,6}}我{ADVERBS}(?:不能?[吃喝碰]$|(?<=只)[吃喝].)",
    "我用的是iPhone": rf"{I_DO}(?:用的是|使用|用(?= ?[a-z]))(?!.*(?:了|报错|失败|写个))",
    "我平时写代码都用Vim": rf"{ME}(?<=[时常直要]){GAP}用 ?[a-z]",
    "我的电脑是MacBook": rf"{ME}的?{zh.GADGET}(?:是|用的?是?) ?(?:[a-z]|.{{2,4}}的$)",
    "我骑车上班": rf"{ME}(?:[骑开].{{0,3}}车|[坐搭].{{2}}|走路)(?:上下?班|通勤)$",
    "我的生日是三月五号": rf"{ME}的?{zh.ATTRIBUTE}(?:是(?!不是)|叫|为| ?\d)|我家在.",
    "我的梦想是开民宿": rf"{ME}的?(?:兴趣|爱好|梦想|(?:人生|长期|长远|职业)目标)是.",
}
FACT = any_of(*FACTS.values())

FEELING = words("喜欢 喜爱 热爱 爱 讨厌 偏好 偏爱 痛恨 受不了 迷上了? 沉迷于?")
# What points at the conversation is a reaction, not a taste.
A_TASTE = rf"(?![这那你他她它了的上死就]|第.|刚|[前后]者|下面|方案|版本|{zh.OTHER_PERSON}$)."
PREFERENCES = {
    "我喜欢爵士乐": rf"{I_DO}{FEELING}{A_TASTE}",
    "比起咖啡我更喜欢茶": rf"比起.{{1,8}}我{ADVERBS}{FEELING}{A_TASTE}",
    "我最喜欢的颜色是蓝色": rf"{ME}的?最不?(?:喜欢|爱|讨厌).{{0,8}}是{A_TASTE}",
    "我对历史很感兴趣": rf"{ME}对{A_TASTE}.{{0,12}}(?:[感有没]兴趣|着迷)",
    "我口味偏淡": rf"{ME}的?口味.",
    "火锅是我的最爱": rf"{A_TASTE}.{{0,10}}是我的?最(?:爱|喜欢)",
}
PREFERENCE = any_of(*PREFERENCES.values())

# Thinking and feeling make no habits.
DOES = (
    rf"(?!{ADVERBS}{words('觉得 想 以为 忘 搞 在想 不?知道 不懂 被 这样 只有 很 好 来?说 没 了')})"
)
HABITS = {
    "我每天跑步": rf"{ME}{TIME}?{ADVERBS}{zh.FREQUENCY}{DOES}..",
    "每天早上我都跑步": rf"{zh.FREQUENCY}{TIME}?我{DOES}...",
    "我睡前都会看书": rf"(?:{ME}{TIME}|{TIME}我){ADVERBS}(?:都|常|喜欢|习惯){DOES}..",
    "我平常都会运动": rf"{ME}平[时常][都会]{DOES}...",
    "我有午睡的习惯": rf"{ME}有.{{2,12}}的习惯",
}
HABIT = any_of(*HABITS.values())

# Whatever its form, a clause with one of these in it is about the moment, or is not asserted.
PASSING = any_of(
    r"[今明昨后]天|[今昨]晚|刚才|这次|这[个两几]?(?:周|礼拜|星期|天)|下周|等一?下|待会|暂时",
    r"[你您]|这[个样种篇段首]|那[个样]",
    r"的话$|的时候$|^(?!.*是).*的人$|打算|可能|好像|应该|怎样|某某|xx",
    r"废[物人]|笨蛋|白痴|机器人|(?:失败|没用|糟糕|笨|懒)的?人",
)
