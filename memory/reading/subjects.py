"""Supplies the subject that a clause leaves out, and reads "the user" as "I"."""

from memory.reading import english_words as en
from memory.reading.patterns import any_of
from memory.reading.splitting import Clause

IN_THE_ROLE_OF = any_of(r"(?:as|being) (?=an? )(?!an? (?:result|rule|test|joke|start|side|kid"
    r"|child|follow|reminder|bonus|matter|first|last|general|example|aside|alternative|ai|\w+ \w+ note))")
IN_THE_ROLE_OF_ZH = any_of(r"我?[身作]为")
NEEDS_AM = any_of(rf"(?:{en.ADVERB} )*(?:allergic|based|living|working) ")
THE_USER = any_of(
    r"(?:the )?user(?:(?P<possessive>'s)|(?P<be> is)|(?P<have> has)|(?P<negated> doesn't| does not)"
    rf"|(?P<verb> (?:(?:{en.ADVERB}|{en.FREQUENCY}|no longer) )*\w+?)(?<!s)(?<!wa)s)?\b",
    r"(?P<chinese>(?:该|这位)?(?:用户|使用者))",
)


def with_subject(clause: Clause, *, is_implied: bool) -> str:
    """The clause as a sentence that can be read alone."""
    if role := IN_THE_ROLE_OF.match(clause.folded):
        return f"I'm {clause.text[role.end() :]}"
    if role := IN_THE_ROLE_OF_ZH.match(clause.folded):
        return f"我是{clause.text[role.end() :]}"
    if not is_implied:
        return clause.text
    if clause.is_chinese:
        return f"我{clause.text}"
    predicate = clause.text[0].lower() + clause.text[1:]
    if NEEDS_AM.match(clause.folded):
        return f"I'm {predicate}"
    subject = {"been": "I've", "born": "I was"}.get(clause.folded.partition(" ")[0], "I")
    return f"{subject} {predicate}"


def in_first_person(folded: str) -> str:
    """Programs write "User lives in Lima". What follows the verb is left as it is."""
    user = THE_USER.match(folded)
    if user is None:
        return folded
    openings = {
        "possessive": "my",
        "be": "i am",
        "have": "i have",
        "negated": "i don't",
        "verb": f"i{user['verb']}",
        "chinese": "我",
    }
    return openings.get(str(user.lastgroup), "i") + folded[user.end() :]
