"""Reads "which role is this?" and "what roles are there?".

Such a question is made only of the small words below, in any order. One word more, as in
"what roles are there in a scrum team?", makes it a question about something else.
"""

import re

from inference.clauses import PLEASANTRY, SIGN_OFF
from roles.commands.intents import ListRoles, WhichRole

MAX_LENGTH = 120

ROLE = r"\b(?:role|persona|mode)s?\b|角色|身份|身分|模式"
SMALL_WORDS = """what which who how many is are am 's 're do does can could would will have has
    got there this that it the a of in on as to with for from at me i we you u your my our us all
    any other else kind kinds sort different every tell show list give display remind know see name
    let like want 'd current currently active selected available possible supported right moment
    present here being be using use used playing play acting act talking talk speaking speak
    chatting answering switch between choose pick offer support exist set whats take"""
SMALL_WORDS_ZH = """
    什么 啥 哪些 哪几 哪一 哪 谁 几 多少 个 种 位 些 这里 这边 这 我们 我 你 您 的 是 有
    在 正 目前 当前 此刻 扮演 担任 使用 用 处于 跟 和 对话 说话 聊天 聊 讲话 可以 可用 可供
    可 能够 能 会 选择 选 切换 换 成 到 支持 支援 提供 所有 全部 其他 其它 别的 都 还 一共
    总共 列出来 列出 列表 列 清单 显示 查看 看 告诉 给 让 帮 想 知道 回答 回复 介绍 说 呢 没有 以 当
    来"""
ENGLISH = "|".join(SMALL_WORDS.split())
CHINESE = "|".join(sorted(SMALL_WORDS_ZH.split(), key=len, reverse=True))
ONLY_SMALL_WORDS = re.compile(rf"(?:{ROLE}|{PLEASANTRY}|{SIGN_OFF}|(?:{ENGLISH})\b|{CHINESE}|\W)++")

ABOUT_THE_USER = re.compile(
    r"\bmy (?:current )?roles?\b|\b(?:do|would|could|can|will) (?:i|we|it|this|that) "
    r"(?:play|have|take)\b(?! available)|\bdoes\b|\b(?:is|'s) an? (?:role|persona|mode)\b"
    r"|what is (?:the )?mode\W*$|我的(?:角色|身份)|什么是(?:角色|模式|身份)|^(?:角色|模式)是什么"
)
SEVERAL = re.compile(
    r"\b(?:roles|personas|modes)\b|\b(?:role|persona) list\b|\bwho else\b"
    r"|哪些|哪几|几[个种]|多少|列|清单|所有|全部|其他|其它|别的|有什么|有啥|可以?[用选]|[能以会](?:扮演|切换|换)"
)
ASKING = re.compile(
    r"\b(?:what|whats|which|who|how many|list|show|display|available|current|active|any|tell)\b"
    r"|什么|啥|哪|谁|几|多少|列|清单|显示|查看|当前|目前|可用|所有|有.*吗|^roles\W*$"
)
WHO_IS_THERE = re.compile(
    r"\bwho(?: else)? (?:am i|can i|are we) (?:\w+ )?(?:talk|speak|chat)"
    r"|\bwho (?:are you|is this)\b|[你您](?:现在|目前)?是谁|[跟和]谁|谁在回[答复]"
)


def find_question(folded: str) -> WhichRole | ListRoles | None:
    if len(folded) > MAX_LENGTH or not ONLY_SMALL_WORDS.fullmatch(folded):
        return None
    about_roles = re.search(ROLE, folded) and ASKING.search(folded)
    if not (about_roles or WHO_IS_THERE.search(folded)) or ABOUT_THE_USER.search(folded):
        return None
    return ListRoles() if SEVERAL.search(folded) else WhichRole()
