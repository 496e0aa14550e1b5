"""Whoever mentions "my daughter" has one. What is said of her is not the user's to keep."""

from collections.abc import Iterator

from memory.reading.patterns import any_of, words
from memory.reading.splitting import Clause

FAMILY = words(
    """wife husband spouse girlfriend boyfriend fianc[eé]e? (?:grand|step)?(?:daughter|son)s? kids?
    children twins toddler newborn"""
)
ANIMAL = words(
    """dogs? cats? puppy puppies kittens? rabbits? bunny hamsters? parrots? budgies? tortoise gecko
    ferrets? horses? retriever labrador beagle poodle terrier collie husky corgi spaniel bulldog
    pug dachshund greyhound tabby cockatiel"""
)
# These count only when they are named.
OTHER_RELATIVE = words("partner sister brother niece nephew mum mom mother dad father")
QUALITY = words(
    r"""\w+[-\s](?:year|month)[-\s]old \d+yo little baby teenage eldest oldest youngest older
    younger rescue new senior golden border two three"""
)
NOT_A_HEAD = words("food walker sitter bed lover person book video photo breed")
MENTION = any_of(
    rf"\b(?:my|our) (?P<who>(?:{QUALITY} ){{0,2}}(?:(?P<close>{FAMILY}|{ANIMAL})|{OTHER_RELATIVE}))"
    rf"\b(?!-| {NOT_A_HEAD}\b)"
)
NAME = any_of(r"(?:,| is)? (?:called |named )?(?P<name>[A-Z][a-z]+)\b(?<!day)(?!['’]s)")
FAMILY_ZH = words(
    "老婆 老公 太太 先生 妻子 丈夫 媳妇 男朋?友 女朋?友 女儿 儿子 闺女 孩子 小孩 宝宝"
)
ANIMAL_ZH = words(
    "[橘布偶小黑白]{0,2}猫咪? 小?狗狗? 柴犬 柯基 金毛 泰迪 哈士奇 英短 兔子 仓鼠 鹦鹉"
)
MENTION_ZH = any_of(
    rf"我(?:们?家?的?(?P<family>{FAMILY_ZH})(?![太气])|们?(?:家的?|的)(?P<animal>{ANIMAL_ZH}))"
)
GONE = any_of(
    r"\b(?:died|passed away|dead|lost|broke up|dumped|left me|put down|will be|isn't|is not|not my"
    r"|be my|as my)\b|过世|去世|死了|走了|分手|离婚|未来|将来|以后|不是我|[当做演]我"
)


def companions_in(clause: Clause) -> Iterator[tuple[str, str]]:
    """A sentence to remember for each, and the words that it rests on."""
    if GONE.search(clause.folded):
        return
    text = clause.text
    for mention in MENTION.finditer(clause.folded):
        who = text[slice(*mention.span("who"))]
        if named := NAME.match(text, mention.end()):
            yield f"My {who} is called {named['name']}", text[mention.start() : named.end()]
        elif close := mention["close"]:
            yield f"I have {indefinite(close)}", text[slice(*mention.span())]
    for mention in MENTION_ZH.finditer(clause.folded):
        who = text[slice(*mention.span(str(mention.lastgroup)))]
        yield f"我有{who}", text[slice(*mention.span())]


def indefinite(noun: str) -> str:
    return noun if noun.endswith(("s", "children")) else f"a {noun}"
