"""Recognises passwords, keys, and account and identity numbers, which are never learned."""

import re

from inference.text import fold
from memory.reading.patterns import any_of, phrases, words

PASSWORD = phrases(
    """pass ?words?, passwd, pwd?, pass ?codes?, pass ?phrases?, pin(?: code| number)?, cvv, cvc,
    otp, (?:api|secret|access|private|ssh|licen[cs]e|recovery|encryption)[ _-]?keys?,
    (?:api|access|auth|bearer|refresh|session|github|bot)[ _-]?tokens?, client[ _]secret,
    (?:seed|recovery) (?:phrase|words), security answer, maiden name, credentials, login"""
)
PASSWORD_ZH = words("密码 口令 密钥 金钥 私钥 秘钥 令牌 验证码 安全码 助记词 解锁码 pin码")
# These are secret only when a number or a code comes with them.
NUMBERED = phrases(
    """cards?, visa, mastercard, amex, accounts?, acct, iban, routing, sort code, ssn, passport,
    social security, national insurance, ni number, licen[cs]e, id, identity, tax number, nhs,
    aadhaar, medicare, insurance number"""
)
NUMBERED_ZH = words("卡号 [用行融账帐]卡 [账帐][号户] 户头 身[份分]证 护照 证件 驾照 [社健医]保")
LOCK = words("door gate alarm safe lock garage security verification access backup 2fa unlock")
CODE = r"(?=[a-z]{0,20}[\d!@#$%^&*_])[!-~]{4}"

DECLARED = any_of(
    rf"\b{PASSWORD}(?: (?:for|to|on|of|at) [^.,!?\n]{{1,40}}?)?(?: is| are| was|'s|\s?[:=])",
    rf"\b{PASSWORD}\b[^.!?\n]{{0,30}}?\s{CODE}",
    rf"\b(?:as|for|is) (?:my|the|our) (?:\w+ )?{PASSWORD}\b(?! manager| reset)",
    rf"\b(?:set|changed?|reset) (?:my|the|our) (?:\w+ )?{PASSWORD} to\b",
    rf"{PASSWORD_ZH}(?!学|管理)[^。!?\n]{{0,8}}?(?:[是为:=]|[设改][成为]|{CODE})",
    rf"[当做作为是](?:我的)?{PASSWORD_ZH}(?!学|管理)",
    rf"(?:\b{NUMBERED}\b|{NUMBERED_ZH})[^。.!?\n]{{0,30}}?\d(?:[ -]?\d){{5}}",
    r"(?:\bcard\b[^.!?\n]{0,20}\bend(?:s|ing)|尾号|末四码|后四[位码])\D{0,8}\d{4}",
    rf"(?:\b{LOCK} code|\bcode (?:for|to)|\bcombination|门禁)\b[^.!?\n]{{0,30}}?\d{{3}}",
    rf"(?<![a-z])(?:token|secret|key|password)(?: is |\s?[:=]\s?)[\"']?{CODE}[!-~]{{2}}",
)
RECOGNISABLE = any_of(
    r"-----begin [a-z ]{0,20}private key",
    r"\b(?:[sprk]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|hf_|aiza|eyj)[\w-]{12}",
    r"\b(?:akia|asia)[a-z0-9]{16}\b",
    r"://[^\s/:@]{1,64}:[^\s/@]{1,128}@",  # A password in an address.
    r"\b\d{3}-\d{2}-\d{4}\b",  # A US social security number.
    r"\b[a-z][1289]\d{8}\b",  # A Taiwanese identity number.
    r"\b[a-z]{1,2}\d{6}\([\da]\)",  # A Hong Kong identity number.
    r"\b\d{17}[\dx]\b",  # A mainland Chinese identity number.
    r"\b[a-z]{2}\d{2}(?: ?[a-z0-9]{4})(?: ?\d{4}){2}",  # An IBAN.
    r"(?<![\d+])(?:\d{14,19}|\d{4}[ -]\d{4,6}[ -]\d{4,5}[ -]?\d{1,4})(?!\d)",  # A card number.
)
LONG_WORD = re.compile(r"[a-z0-9]{20,}")
DIGITS = re.compile(r"\d+")


def holds_secret(text: str) -> bool:
    folded = fold(text)
    if DECLARED.search(folded) or RECOGNISABLE.search(folded):
        return True
    return any(map(looks_random, LONG_WORD.findall(folded)))


def looks_random(word: str) -> bool:
    """Keys scatter digits among their letters; words and user names do not."""
    return len(DIGITS.findall(word)) >= 3
