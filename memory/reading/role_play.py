"""Recognises where a role-play begins and ends."""

from itertools import groupby

from inference.text import fold
from memory.reading.patterns import any_of
from memory.reading.splitting import clauses_in, opening_of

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
MERE_MENTION = any_of(
    r"^(?:what|why|how|is|are)\b(?! about)|\b(?:don't|not|recommend|suggest)\b",
    r"什么|不想|不要|喜欢|推荐",
)
CARRY_ON = any_of(r"(?:please )?(?:don'?t|do not|never)\b|(?:不要|别)(?:停|结束|退出|跳出)")
ENDS_ROLE_PLAY = any_of(
    r"\b(?:stop|end|quit|exit|finish|drop|enough|done|no more|leave)\b.{0,16}"
    rf"(?:{ROLE_PLAY}|pretending|\bthe act\b)",
    rf"{ROLE_PLAY}(?: is|'s)? (?:over|done|ends?|finished)\b",
    r"\b(?:out of|break|drop the) character\b",
    r"\bback to (?:reality|real life|being (?:yourself|myself|me))\b|^back to normal|^end scene",
    rf"(?:结束|停止|退出|不玩|不要再?|别再?|跳出).{{0,4}}(?:{ROLE_PLAY}|扮演|假装)",
    rf"(?:{ROLE_PLAY}|扮演).{{0,3}}(?:结束|到此为止|到这)|[不别](?:要再)?[演玩]了|回到现实|跳出角色",
)


def begins_role_play(message: str) -> bool:
    if INTERVIEW.search(fold(opening_of(message))) or ends_role_play(message):
        return False
    for sentence in sentences_in(message):
        meant = [clause for clause in sentence if not MERE_MENTION.search(clause)]
        # Casting takes two clauses: "you be the customer and I'll be the waiter".
        if any(map(BEGINS_ROLE_PLAY.search, [*meant, " ".join(meant)])):
            return True
    return False


def ends_role_play(message: str) -> bool:
    clauses = [clause.folded for clause in clauses_in(opening_of(message))]
    return any(ENDS_ROLE_PLAY.search(clause) and not CARRY_ON.match(clause) for clause in clauses)


def sentences_in(message: str) -> list[list[str]]:
    sentences = groupby(clauses_in(opening_of(message)), key=lambda clause: clause.sentence)
    return [[clause.folded for clause in clauses] for _, clauses in sentences]
