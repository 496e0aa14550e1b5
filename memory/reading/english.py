"""How English speakers open a sentence about themselves, and tell of tastes and habits."""

from memory.reading import english_words as en
from memory.reading.patterns import any_of, phrases, words

ADVERBS = rf"(?:{en.ADVERB} )*"
WE = rf"(?:i|we) {ADVERBS}"
I_AM = rf"(?:i'?m|i {ADVERBS}am|we're|we are) {ADVERBS}(?:(?:not|no longer) {ADVERBS})?"
I_HAVE = rf"(?:i'?ve|we've|{WE}have) {ADVERBS}"
I_DO = rf"{WE}(?:(?:don'?t|do not|no longer|can'?t(?! play)|cannot|used to|do) {ADVERBS})?"

FEELING = phrases(
    """like, love, adore, enjoy, prefer, hate, dislike, detest, loathe, despise, can'?t stand,
    cannot stand, avoid, (?<=n't )care for"""
)
KEEN = phrases(
    r"""into, (?:an? )?(?:big |huge |massive )?fan of, fond of, keen on, passionate about,
    obsessed with, addicted to, interested in, crazy about,
    (?:afraid|scared|terrified) of(?! \w+ing \w)"""
)
# What points at the conversation is a reaction, not a taste.
POINTER = phrases(
    rf"""it(?! when people), this, that, these, those, them, him, her, how, what, where, when, both,
    either, option, version, number, everything, myself, my \w+$, {en.WEEKDAY}, not to,
    to (?:know|ask|see|hear|think|say), to \w+ (?:it|this|that),
    the(?! (?:outdoors|beach|sea|ocean|mountains|cold|heat|gym|rain|(?:smell|taste) of))"""
)
A_TASTE = rf"(?!{POINTER}\b)\S"
PREFERENCES = {
    "I like tea": rf"{I_DO}{FEELING} {A_TASTE}",
    "I'm into jazz": rf"{I_AM}{KEEN} {A_TASTE}",
    "I'm a huge Arsenal fan": rf"{I_AM}an? .+ (?:fan|lover)$",
    "I'd rather walk than drive": rf"i(?:'d| would) (?:much )?rather {A_TASTE}.* than ",
    "I've never liked figs": rf"{I_HAVE}(?:always|never) (?:loved|liked|hated|enjoyed) {A_TASTE}",
    "My favourite film is Alien": rf"my (?:all-time |least )?{en.FAVOURITE} (?:is|are) ",
    "Jazz is my favourite": rf"{A_TASTE}[\w ]{{1,30}} (?:is|are) my (?:all-time )?favou?rite",
}
PREFERENCE = any_of(*PREFERENCES.values())

PERIOD = words(
    f"day morning afternoon evening night week weekday weekend month year summer {en.WEEKDAY}"
)
RECURRING = phrases(
    rf"""(?:every|each) (?:\w+ )?{PERIOD}, (?:once|twice|\w+ (?:times|days|nights)) (?:a|per) \w+,
    (?:on|at|most) (?:the )?{PERIOD}s, before (?:bed|work|breakfast), daily,
    {en.WEEKDAY} {PERIOD}s, (?:a|per) (?:day|week)$"""
)
# Thinking, wanting and auxiliary verbs make no habits, and nor does the past.
NOT_A_DOING = words(
    r"""\w+(?<!e)ed \w+n'?t am was were had did will would could should can might must want need
    think thought know knew said say meant mean feel felt wonder forget forgot seem understand
    understood hope wish guess plan got saw see heard told made went took have\sto get(?!\sup)
    fail burn lose miss mess ask learn appreciate keep\s\w+ing end"""
)
DOES = rf"(?!{NOT_A_DOING}\b)\w+\b(?! (?:it|this|that|them)\b)"
HABITS = {
    "I usually skip breakfast": rf"{WE}(?:don'?t )?{en.FREQUENCY} {ADVERBS}{DOES}",
    "I swim on Fridays": rf"{WE}{DOES}.*\b{RECURRING}\b",
    "Every morning I walk": rf"(?:{RECURRING}|{en.FREQUENCY}) {WE}{DOES}",
}
HABIT = any_of(*HABITS.values())

# Whatever its form, a clause with one of these in it is about the moment.
PASSING = any_of(
    r"\b(?:today|tonight|tomorrow|yesterday|right now|rn|this (?:time|once|morning|evening|one))\b",
    r"\b(?:this|next) (?:week|weekend|afternoon)\b|\bfor now\b|\bin (?:fear|hope|denial)\b",
    r"\byou(?:r|rs)?\b|\ballergic$|\b(?:second|first|last|other) one\b|\benough\b",
    r" is (?:so|too|killing|driving|really|not(?! my)|stressful|boring|hard|wrong|coming|due)\b",
)
