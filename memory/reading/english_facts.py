"""The forms in which English speakers state a fact about themselves, each under an example."""

from memory.reading import english_words as en
from memory.reading.english import I_AM, I_DO, I_HAVE, WE
from memory.reading.patterns import any_of, phrases, words

A_FEW_WORDS = r"(?:(?!(?:to|about|for|with|on|in|that|question)\b)[\w'+-]+ ){0,5}?"
# The noun before this is the head of its phrase: "a dog called Rex", but not "a dog question".
NOUN_ENDS = r"(?=$|,| \d| (?:and|called|named|who|that|in|at|on|of|from|with|aged?|under|for)\b)"
A_PLACE = rf"(?! (?:the (?!u[sk]|neth|city|country|coast|suburbs)|{en.NOT_A_PLACE}\b))"
A_LONG_TIME = (
    rf"(?:for|since) .*{words(r'years? months decades? birth childhood kid little young')}"
)
NOT_A_POINTER = r"(?! (?:it|this|that|these|them|what|me)\b)"
# "A bit tired" and "an idiot" say nothing of who somebody is.
FIGURE_OF_SPEECH = words(
    """bit little lot tad mess wreck idiot fool moron genius failure loser disaster fraud zombie
    dummy joke burden goner robot bot customer user guest few couple day week minute hour month
    step third quarter human person pirate wizard witch dragon elf vampire ghost alien king queen
    knight superhero octopus potato teapot"""
)
INTENSIFIER = words("complete total real little tiny huge big absolute hot wee")
GADGET = words("laptop computer phone camera car bike motorbike")
SYSTEM = words("mac macbook macos windows linux ubuntu android iphone ios")
MEDICINE = phrases(
    r"""medications?, meds, insulin, metformin, warfarin, \w*statins?, \w+(?:pril|olol|oxine|pram),
    sertraline, antidepressants, blood thinners, the pill"""
)
POSSESSION = rf"{A_FEW_WORDS}(?:{en.RELATIVE}|{en.PET}|{en.CONDITION}|{en.BELONGING})s?"

# What follows "I" or "I don't".
WAY_OF_LIFE = phrases(
    r"""live (?:in|on|near|with|alone|at|by|outside|just|abroad|off), reside, rent, come from,
    work (?:at|for|as|in|from|with|remotely|nights?|\w+[ -]time|(?:\w+ )?shifts?|on (?:a|the)),
    (?:run|manage|lead) (?:an?|my own|our own)(?! (?:query|script|command|test|program|loop)),
    teach, coach, volunteer, earn, do freelance, speciali[sz]e in, (?:code|program|develop) in,
    study(?! (?:better|best|hard|for|with|more)), major in, attend, (?:can )?speak(?! to| for),
    go to (?:\w+ )?(?:school|college|university), hold an? (?:phd|degree|master|\w+ passport),
    own(?! up), drive(?= an? |$), ride an?, use(?! (?:the|to|an? (?!wheelchair|mac|cane))),
    commute, (?:take the \w+|cycle|bike|walk|drive) to work, shoot (?:on|with), collect, sing in,
    play(?! (?:with|along|a|the (?:video|file|song|audio|clip))\b), do a lot of \w+ing, root for,
    support(?! (?:the|an?|my)\b), suffer from, get (?:\w+ )?(?:migraines|\w+ ?sick|panic attacks),
    wear (?:glasses|contacts|hearing aids|(?:a )?size), weigh, smoke, go by, identify as,
    keep (?:kosher|halal|bees|chickens), follow an? .*diet, (?<=only )(?:drink|eat|wear|buy)"""
)
# What follows "I" or "I've".
LIFE_EVENT = phrases(
    rf"""was born (?:in|on|and|with), was raised, grew up, lived in, moved (?:here )?from,
    (?:moved|relocated|emigrated) (?:back |here )?to{A_PLACE}, bought an? (?:house|flat|condo)$,
    turned {en.NUMBER}(?=$| (?:last|in|this|and|years)), got (?:married|engaged|divorced),
    graduated(?! to), majored, enrolled, (?:did|finished|got) (?:my|an?) (?:phd|master'?s|degree),
    studied (?:\w+ (?:at|in)|\w+(?:ics|ology|ing|ry|ure|phy)|law|medicine), started learning,
    (?:started|got|have) an? (?:new )?job, started (?:working|as an?), worked (?:at|as|in),
    (?:joined|started at) (?!the |in )\w+ (?:last|in|as|this|recently), got promoted, became an?,
    retired, lost my job, was (?:laid off|made redundant), (?:was|got) diagnosed, had \w+ surgery,
    (?:quit|stopped|gave up) (?:smoking|drinking|eating|my job|alcohol|coffee|caffeine), gone off,
    (?:went|gone) (?:vegan|vegetarian), switched (?:from \w+ )?to(?! the| another),
    (?:adopted|got|bought) {A_FEW_WORDS}{en.PET}s?{NOUN_ENDS}"""
)
# What follows "I'm".
CIRCUMSTANCE = phrases(
    rf"""from{A_PLACE}, based, living (?:in|with), (?:called|named) \w+$, employed, between jobs,
    working (?:at|as|for)(?! the moment), in (?:high school|college|grad school|a wheelchair),
    in (?:my|the) (?:\w+ )?(?:\d0s|\w+ties|year|semester|trimester|\w+ time ?zone), new to,
    on (?:a .*diet|keto|(?:an? )?{SYSTEM}), the (?:eldest|oldest|youngest), getting married,
    expecting .*(?:baby|child|twins), recovering from an?"""
)
PURSUIT = phrases(
    r"""learning(?! (?:a lot|so|more|from)), studying, majoring, training (?:for|to be),
    doing (?:an?|my) (?:phd|master'?s|mba|degree|residency|apprenticeship), saving (?:up|for|to),
    writing (?:an?|my) (?:\w+ )?(?:novel|book|thesis|dissertation), preparing for .*exam,
    trying to (?:lose weight|quit|learn|get pregnant)"""
)
AMBITION = words("hobby hobbies passion background degree stack dream ambition")

FACTS = {
    "I'm a nurse": rf"{I_AM}(?<!not )an? (?!(?:{INTENSIFIER} )?{FIGURE_OF_SPEECH}\b|\w+ person)\w",
    "I'm a cat person": rf"{I_AM}an? (?:morning|night|cat|dog|coffee|tea|people) person",
    "I'm not a nurse any more": rf"{I_AM}an? (?:native .*speaker|.*any ?more)",
    "I'm the CTO": rf"{I_AM}the {A_FEW_WORDS}(?:{en.OCCUPATION}|owner|lead|head|carer)\b",
    "I'm vegan": rf"{I_AM}(?:half[ -]|{en.NUMBER} \w+ |type \w+ )?{en.TRAIT}\b(?!-hand)",
    "I'm half Irish": rf"{I_AM}(?:half[ -])?{en.NATIONALITY}\b",
    "I'm 34": rf"{I_AM}(?:turning )?(?!one|\d\b){en.NUMBER}{NOUN_ENDS}",
    "I'm 180 cm": rf"{I_AM}{en.NUMBER}(?:'| ?(?:years?[ -]old|y/?o|[mf]|cm|kg|f\w*t)\b)",
    "I'm between jobs": rf"{I_AM}(?:{CIRCUMSTANCE}|{PURSUIT})\b{NOT_A_POINTER}",
    "I take insulin": rf"(?:{I_AM}(?:on|taking)|{I_DO}take) {A_FEW_WORDS}{MEDICINE}\b",
    "I live in Lima": rf"{I_DO}{WAY_OF_LIFE}\b{NOT_A_POINTER}",
    "I paint as a hobby": rf"{I_DO}.*(?:for a living|as a hobby|in my (?:spare|free) time)$",
    "I don't eat pork": rf"{WE}(?:don'?t|do not|no longer|can'?t|cannot) "
    rf"(?:eat|drink|swim|have (?:dairy|gluten))\b{NOT_A_POINTER}",
    "I moved to Oslo": rf"(?:{WE}|{I_HAVE}){LIFE_EVENT}\b",
    "I have two cats": rf"(?:{I_DO}have|{I_HAVE}(?:got|had)) {POSSESSION}{NOUN_ENDS}",
    "I got two cats": rf"{WE}got (?!a flat){POSSESSION}{NOUN_ENDS}",
    "I've taught for ten years": rf"{I_HAVE}(?:been|lived|worked|played|had|taught)\b"
    rf"(?! (?:try|mean|wait|think|want|look|stuck)).*(?:{A_LONG_TIME}|since \d{{4}})\b",
    "I've been learning Korean": rf"{I_HAVE}been (?:learning|studying|diagnosed|{en.TRAIT})\b",
    "I used to be a chef": rf"{WE}used to be (?:an? |{en.TRAIT})",
    "I want to become a pilot": rf"{WE}(?:want|hope|plan) to become an? ",
    "My birthday is 3 May": rf"(?:my|our) (?:current |new )?{en.FIGURE} is .*(?:[\d@]|{en.MONTH})",
    "My name is Sam": rf"my (?:current |new )?{en.LABEL}(?: is| are|'s) (?!\w+ed (?:wrong|as)\b)",
    "My dog is called Rex": rf"(?:my|our) (?:\w+ )?(?:{en.RELATIVE}|{en.PET})s?"
    r"(?:'?s? names? (?:is|are)| (?:is|are) (?:called|named)) ",
    "My car is a Prius": rf"my {GADGET} is an? (?!{FIGURE_OF_SPEECH}|pain|piece|brick|nightmare)",
    "My hobby is chess": rf"my (?:main |biggest |tech )?{AMBITION} (?:is|are) ",
    "My goal is to run a marathon": r"my (?:long[ -]term |life |career )?goal is "
    r"(?!to (?:make|get|have|write|parse|convert|fix|sort|show)\b)",
    "Polish is my first language": r"\w+ is(?:n't| not)? my (?:native|first|second) language",
    "Chess is my hobby": r"\w+ is my (?:\w+ )?(?:hobby|passion)",
}
FACT = any_of(*FACTS.values())

# Only its capital letter marks a name, so these two are for text that has not been folded.
NAME = r"(?P<name>[A-Z][a-z]+(?: [A-Z][a-z]+)?)"
NOT_A_NAME = words(
    """Sorry Not So Very Just Back Here Done Good Fine Ok Okay Ready Sure Tired Bored Sad Happy Lost
    Stuck Confused Hungry Busy New Home Late Sick Batman God Going Trying Looking"""
)
INTRODUCES_NAME = any_of(rf"[Ii](?:['’]?m| am) (?!{NOT_A_NAME}\b){NAME}(?:$|,| and | from )")
NAMES_SUPERIOR = any_of(rf"[Mm]y (?:new )?(?P<who>boss|manager|landlord) is (?:now )?{NAME}")
