"""Other ways to write the name of an attribute, or its value."""

from memory.reading.figures import FIGURE, figure_of
from memory.reading.wording import Words, words_of

SYNONYMS = {
    "birthday": "生日",
    "address": "地址, 住址",
    "email": "email address, e-mail, 邮箱, 信箱, 电子邮件",
    "phone number": "phone, mobile number, 电话, 电话号码, 手机号, 手机号码",
    "timezone": "time zone, 时区",
    "blood type": "blood group, 血型",
    "native language": "first language, mother tongue, 母语",
    "wife": "老婆, 太太, 妻子",
    "husband": "老公, 先生, 丈夫",
    "mother": "mom, mum, 妈, 妈妈, 母亲",
    "father": "dad, 爸, 爸爸, 父亲",
    "sister": "姐, 姐姐, 姊, 姊姊, 妹, 妹妹",
    "brother": "哥, 哥哥, 弟, 弟弟",
    "son": "儿子",
    "daughter": "女儿",
    "dog": "狗, 狗狗",
    "cat": "猫, 猫咪",
    "manager": "boss, 主管, 老板",
    "favourite colour": "最喜欢的颜色, 最爱的颜色",
    "favourite food": "最喜欢的食物, 最爱的食物",
    "favourite film": "favourite movie, 最喜欢的电影, 最爱的电影",
    "single": "单身, 未婚",
    "married": "已婚, 结婚",
    "divorced": "离婚",
    "vegetarian": "素",
    "vegan": "全素, 纯素",
    "english": "英文, 英语",
    "chinese": "中文",
    "traditional chinese": "繁体, 繁体字, 繁体中文, 正体中文",
    "simplified chinese": "简体, 简体字, 简体中文",
    "japanese": "日文, 日语",
}
USUAL_FORMS = {
    words_of(other): words_of(usual)
    for usual, others in SYNONYMS.items()
    for other in others.split(", ")
}


def usual_form(folded: str) -> Words:
    if figure := FIGURE.fullmatch(folded):
        return (figure_of(figure).value,)
    words = words_of(folded)
    return USUAL_FORMS.get(words, words)
