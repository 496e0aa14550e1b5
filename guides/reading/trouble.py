"""Reports that something has gone wrong, which tell nothing of progress."""

import re

from inference.text import fold

BODY = "hand|finger|thumb|arm|foot|leg|eye|face|skin"
INJURY = re.compile(
    rf"\b(?:(?:cut|burn(?:ed|t)|scalded|hurt|trapped|pinched|crushed|hit|shocked) "
    rf"(?:myself|my (?:{BODY})s?)"
    rf"|(?:in|into|on|onto) my (?:eyes?|face|skin)|my (?:{BODY})s? (?:hurts?|is bleeding)|bleeding"
    r"|on fire|caught fire|electric shock|smell (?:of )?gas|can'?t breathe|feel (?:dizzy|faint))\b"
    r"|受伤|流血|[烫割切夹压砸刺]到(?:了|我|[手脚])|[烫割烧]伤"
    r"|[溅喷进]到?(?:我的?)?(?:眼睛?|皮肤|脸)|触电|着火|起火|头晕"
)
MISHAP = re.compile(
    r"\b(?:broke|broken|tore|torn|ripped|cracked|snapped|bent|jammed|stuck(?! (?:in|it|on|the))"
    r"|stripped|burst|burnt|spil(?:t|led)|overflow\w*|leaking|wobbl\w+|smoking|crashed|failed|error"
    r"|missing|lost|wrong"
    r"|r[au]n out|(?:have|has|there's|there is) no"
    r"|too (?:much|little|hot|cold|tight|loose|big|small)"
    r"|(?:won'?t|doesn'?t|can'?t|not) (?:work|fit|turn|open|start|find|come)\w*)\b"
    r"|[坏破断裂丢洒焦糊弯]掉?了|卡住|在[晃漏]|没[气电]|用完了|没有了|找不到|不见了|失败|[报出弄装]错|冒烟|溢出"
    r"|[转拧装打拔塞]不[动上开下进]|太[紧松烫多少]"
)


def tells_of_injury(text: str) -> bool:
    return bool(INJURY.search(fold(text)))


def tells_of_trouble(text: str, expected: str) -> bool:
    """`expected` is the steps' folded text: a guide may call for what is "broken" or "bent"."""
    mishaps = MISHAP.findall(fold(text))
    return tells_of_injury(text) or any(word not in expected for word in mishaps)
