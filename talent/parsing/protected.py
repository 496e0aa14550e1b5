"""What a candidate is, as opposed to what they can do. A condition on any of it is declined."""

import re

# What follows or comes before one of these is its value, and is declined with it.
ATTRIBUTES = """gender, sex, age, aged, ethnicity, ethnic, race, religion, faith, nationality,
    citizenship, citizens, nationals, born, born in, birthplace, hometown, originally from,
    descent, native of, marital status, star sign, zodiac, horoscope, blood type, blood group,
    height, weight, caste, sexual orientation, political, date of birth, birthday, accent, 性别,
    年龄, 年纪, 岁数, 种族, 民族, 族裔, 宗教, 信仰, 国籍, 籍贯, 户籍, 户口, 老家, 出生, 出生地,
    生于, 祖籍, 婚姻, 星座, 生肖, 血型, 身高, 体重, 性向, 性取向, 政治, 口音"""

KINDS = """man, men, woman, women, male, female, ladies, lady, girls, boys, gentlemen, non binary,
    transgender, gay, lesbian, straight, lgbt, lgbtq, young, younger, youngest, youthful, old,
    older, oldest, elderly, middle aged, millennials, gen z, boomers, married, unmarried, single,
    divorced, widowed, kids, children, childless, child free, mothers, fathers, moms, parents,
    pregnant, pregnancy, maternity, disabled, disability, disabilities, handicapped, able bodied,
    healthy, wheelchair, white, black, caucasian, asian, hispanic, latino, latina,
    african american, arab, foreigners, immigrants, minority, minorities, religious, christian,
    catholic, protestant, muslim, jewish, jews, hindu, buddhist, sikh, atheist, attractive,
    good looking, handsome, beautiful, tall, slim, overweight, aries, taurus, gemini, leos, virgo,
    libra, scorpio, sagittarius, capricorn, aquarius, pisces, cancerian, 男, 女, 役毕, 免役, 兵役,
    男性, 女性, 男生, 女生, 男士, 女士, 男人, 女人, 女孩, 男孩, 妹子, 年轻, 年长, 中年, 老年,
    太老, 已婚, 未婚, 单身, 结婚, 离婚, 离异, 已育, 未育, 生育, 小孩, 孩子, 怀孕, 备孕, 孕妇,
    残疾, 残障, 身障, 身心障碍, 身体健康, 病史, 白人, 黑人, 华人, 汉族, 少数民族, 原住民, 外国人,
    外籍, 本国籍, 本地人, 外地人, 外省人, 本省人, 基督徒, 基督教, 天主教, 穆斯林, 回教, 伊斯兰教,
    佛教, 佛教徒, 回族, 党员, 漂亮, 长相, 颜值, 外貌, 帅, 好看, 形象好, 同性恋, 白羊座, 牡羊座,
    金牛座, 双子座, 巨蟹座, 狮子座, 处女座, 天秤座, 天蝎座, 射手座, 摩羯座, 魔羯座, 水瓶座,
    双鱼座"""

# Those that are not also the name of a language.
NATIONALITIES = """american, british, indian, canadian, australian, taiwanese, singaporean,
    brazilian, mexican, nigerian, pakistani, filipino, israeli, swiss, austrian, belgian, iranian,
    egyptian"""

PATTERN = re.compile(
    r"(?:in (?:their|his|her) )?(?:(?:early|mid|late)[ -])?"
    r"(?:[2-7]0'?s|twenties|thirties|forties|fifties)"
    r"|(?:\d[05]|[七八九零][零五]) ?后|[六七八九]年级生?"
    r"|属[鼠牛虎兔龙蛇马羊猴鸡狗猪]|(?:ab|[abo]) ?型血?"
)
