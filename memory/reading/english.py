"""The forms in which English speakers say something lasting about themselves."""

from memory.reading import english_words as en
from memory.reading.patterns import any_of, phrases, words

ADVERBS = rf"(?:{en.ADVERB} )*"
WE = rf"(?:i|we) {ADVERBS}"
I_AM = rf"(?:i'?m|i {ADVERBS}am|we're|we are) {ADVERBS}(?:(?:not|no longer) {ADVERBS})?"
I_HAVE = rf"(?:i'?ve|we've|{WE}have) {ADVERBS}"
NOT = rf"(?:(?:don'?t|do not|no longer|can'?t|cannot|used to|do) {ADVERBS})?"
I_DO = rf"{WE}{NOT}"
A_FEW_WORDS = r"(?:(?!(?:to|about|for|with|on|in|that|question)\b)[\w'+-]+ ){0,5}?"
# The noun before this is the head of its phrase: "a dog called Rex", but not "a dog question".
NOUN_ENDS = r"(?=$|,| \d| (?:and|called|named|who|that|in|at|on|of|from|with|aged?|under|for|now)\b)"
A_LONG_TIME = r"(?:for|since) .*(?:years?|months|decades?|ages|\d{4}|birth|little|young|childhood|kid|college)\b"

# "A bit tired" and "an idiot" say nothing of who somebody is.
FIGURE_OF_SPEECH = words(
    """bit little lot tad mess wreck idiot fool moron genius failure loser disaster fraud zombie
    dummy joke burden goner robot bot customer user guest few couple day week minute hour month step third quarter human person"""
)
INTENSIFIER = words("complete total real little tiny huge big absolute hot wee")
SYSTEM = words("mac macbook macos windows linux ubuntu android iphone ios")
MEDICINE = phrases(
    r"""medications?, meds, insulin, metformin, warfarin, \w*statins?, \w+(?:pril|olol|oxine|pram),
    sertraline, antidepressants, blood thinners, the pill"""
)
LASTING_VERB = phrases(
    r"""live (?:in|on|near|with|alone|at|by|outside|just|abroad|off), reside, come from,
    work (?:at|for|as|in|from|with|remotely|nights?|\w+[ -]time|\w+ shifts?|shifts|on (?:a|the)),
    study, teach(?! me), shoot (?:on|with), speak(?! to| with| too| for), major in, speciali[sz]e in, own(?! up| th(?:is|at)| it), rent, attend,
    (?:run|manage|lead) (?:an?|my own|our own)(?! (?:query|script|command|test|program|loop)),
    drive(?= an? |$), ride an?, play(?! (?:it|with|along|a)\b), sing in, volunteer, coach, collect,
    (?:code|program|develop) in, use(?! (?:it|the|to|this|that|these|them|an? (?!wheelchair|mac|cane))\b), suffer from, go by, identify as, weigh,
    wear (?:glasses|contacts|hearing aids|(?:a )?size), keep (?:kosher|halal|bees|chickens),
    follow an? .*diet, go to (?:\w+ )?(?:school|college|university), earn, commute, smoke,
    (?:take the \w+|cycle|bike|walk|drive) to work, support(?! (?:th\w+|it|an?|my)\b), root for,
    get (?:\w+ )?(?:migraines|\w+ ?sick|panic attacks), (?<=only )(?:drink|eat|wear|buy|read)"""
)
A_PLACE = r"(?! (?:the (?!u[sk]|neth|city|country|coast|suburbs)|another|next|step|tears))"
LIFE_EVENT = phrases(
    rf"""grew up, was (?:born|raised|diagnosed), (?:moved|relocated|emigrated) (?:back |here )?to{A_PLACE},
    moved (?:here )?from, graduated, majored, retired, turned {en.NUMBER}, studied \w+ (?:at|in),
    got (?:married|engaged|divorced|promoted|diagnosed), became an?, went (?:vegan|vegetarian),
    (?:started|got|have) an? (?:new )?job, started (?:working|as an?|learning), lived in,
    (?:did|finished|got|earned) (?:my|an?) (?:phd|master'?s|degree|mba|doctorate), enrolled,
    joined (?!the |in\b|two|them|it\b)\w+ (?:last|in|as|this|recently), switched (?:from \w+ )?to{A_PLACE},
    worked (?:at|as|in), (?:quit|stopped|gave up) (?:smoking|drinking|eating|my job|alcohol),
    (?:adopted|got|bought) {A_FEW_WORDS}{en.PET}s?{NOUN_ENDS},
    bought an? (?:house|flat|apartment|condo){NOUN_ENDS}"""
)
POSSESSION = rf"{A_FEW_WORDS}(?:{en.RELATIVE}|{en.PET}|{en.CONDITION}|{en.BELONGING})s?"
FACT = any_of(
    rf"{I_AM}(?<!not )an? (?!(?:{INTENSIFIER} )?{FIGURE_OF_SPEECH}\b)(?!\w+ (?:person|human)\b)\w",
    rf"{I_AM}an? (?:(?:morning|night|cat|dog|coffee|tea|people) person|native .*speaker|.*any ?more)",
    rf"{I_AM}(?:the |head of ){A_FEW_WORDS}(?:{en.OCCUPATION}|owner|lead|head|carer|caregiver)\b",
    rf"{I_AM}(?:half[ -]|{en.NUMBER} \w+ |type \w+ )?(?:{en.TRAIT}|{en.NATIONALITY})\b(?!-hand)",
    rf"{I_AM}(?:turning )?(?!one){en.NUMBER}(?:{NOUN_ENDS}| ?(?:years?[ -]old|y/?o|[mf]|cm|kg|f\w*t)\b|')",
    rf"{I_AM}(?:from{A_PLACE}|based|living (?:in|with)|employed|(?:called|named) \w+$|majoring)\b",
    rf"{I_AM}in (?:my|the) (?:\w+ )?(?:\d0s|\w+ties|year|semester|trimester|\w+ time ?zone)\b",
    rf"{I_AM}(?:in (?:high school|college|grad school|a wheelchair)|on (?:a .*diet|keto))\b",
    rf"{I_AM}(?:learning(?! (?:a lot|so|more|that|from))|studying|training (?:for|to be)|working (?:at|as|for)|expecting a baby)\b",
    rf"{I_AM}(?:saving (?:up )?(?:for|to)|preparing for (?:the|my) .*exam|new to|between jobs)\b",
    rf"{I_AM}(?:writing (?:an?|my) (?:\w+ )?(?:novel|book|thesis|dissertation)|on (?:an? )?{SYSTEM})\b",
    rf"{I_AM}doing (?:an?|my) (?:phd|master|mba|degree|residency|apprenticeship)",
    rf"(?:{I_AM}(?:on|taking)|{I_DO}take) {A_FEW_WORDS}{MEDICINE}\b",
    rf"{I_DO}{LASTING_VERB}\b",
    rf"(?:{WE}|{I_HAVE}){LIFE_EVENT}\b",
    rf"(?:{I_DO}have|{I_HAVE}(?:got|had)|{WE}got(?! a flat)) {POSSESSION}{NOUN_ENDS}",
    rf"{I_HAVE}(?:been|lived|worked|played|had|taught)\b(?! (?:try|mean|wait|think|want|look))"
    rf".*{A_LONG_TIME}",
    rf"{I_HAVE}been (?:learning|studying|diagnosed|{en.TRAIT})\b",
    rf"{WE}used to be (?:an? |{en.TRAIT})",
    rf"{WE}(?:don'?t|do not|no longer|can'?t|cannot) (?:eat|drink|swim|have (?:dairy|gluten))\b",
    rf"(?:my|our) (?:current |new )?{en.ATTRIBUTE}(?: is| are|'s) (?!\w+(?:ed|ing) (?:\w+ )*?(?:wrong|on|in|as|by)\b)",
    rf"(?:my|our) (?:\w+ )?(?:{en.RELATIVE}|{en.PET})s?(?:'?s? names?)?(?:(?<=name)|(?<=names)"
    r"|(?= \w+ (?:called|named))) (?:is|are) ",
    r"my (?:main |biggest |long[ -]term |life |career )?(?:hobby|hobbies|passion|background|degree"
    r"|(?:tech )?stack|(?<!my )goal|dream|ambition) (?:is|are) ",
    r"\w+ is(?:n't| not)? my (?:(?:native|first|second|mother) (?:language|tongue)|(?:\w+ )?(?:hobby|passion))",
)
# These need the capital letters of the original.
NOT_A_NAME = words(
    """Sorry Not So Very Just Back Here Done Good Fine Ok Okay Ready Sure Tired Bored Sad Happy Lost
    Stuck Confused Hungry Busy New Home Late Sick Batman Spartacus Groot God Going Trying Looking"""
)
INTRODUCES_NAME = any_of(
    rf"(?:[Ii]['’]?m|[Ii] am) (?!{NOT_A_NAME}\b)(?P<name>[A-Z][a-z]+(?: [A-Z][a-z]+)?)"
    r"(?:$|,| and | from )"
)

FEELING = phrases(
    """like, love, adore, enjoy, prefer, hate, dislike, detest, loathe, despise, can'?t stand,
    cannot stand, avoid, (?<=n't )care for"""
)
KEEN = phrases(
    """into, (?:an? )?(?:big |huge |massive )?fan of, fond of, keen on, passionate about,
    obsessed with, addicted to, interested in, crazy about, (?:afraid|scared|terrified) of"""
)
# What points at the conversation is a reaction, not a taste.
POINTER = phrases(
    r"""it(?! when people)\b, this, that, these, those, them, you, your, him, her, how, what, where,
    when, both, either, option, version, number, to (?:know|ask|see|hear|think|say), my \w+$,
    the (?!(?:\w+ ){1,2}of (?!th|it)|outdoors|beach|sea|ocean|mountains|cold|heat|gym|rain),
    everything, myself, to \w+ (?:it|this|that)"""
)
A_TASTE = rf"(?!{POINTER}(?:\b|(?<= )))\S"
PREFERENCE = any_of(
    rf"{I_DO}{FEELING} {A_TASTE}",
    rf"i(?:'d| would) (?:much )?rather {A_TASTE}.* than ",
    rf"{I_AM}{KEEN} {A_TASTE}",
    rf"{I_HAVE}(?:always|never) (?:loved|liked|hated|enjoyed|preferred|been into) {A_TASTE}",
    r"my (?:all-time |least )?(?:favou?rite|fave?|preferred|go-to) (?:[\w-]+ ){1,4}(?:is|are) ",
    rf"{I_AM}an? .+ (?:fan|lover)$",
    rf"{A_TASTE}[\w ]{{1,30}} (?:is|are) my (?:all-time |absolute )?favou?rite",
)

PERIOD = words(
    f"day morning afternoon evening night week weekday weekend month year summer winter {en.WEEKDAY}"
)
RECURRING = phrases(
    rf"""(?:every|each) (?:\w+ )?{PERIOD}, (?:once|twice|\w+ (?:times|days|nights)) (?:a|per) \w+,
    (?:on|at|most) (?:the )?{PERIOD}s, daily, {en.WEEKDAY} {PERIOD}s, (?:a|per) (?:day|week)$"""
)
# Thinking, wanting and auxiliary verbs make no habits, and nor does the past.
NOT_A_DOING = words(
    r"""\w+(?<!e)ed \w+n'?t am was were had did will would could should can might must want need
    think thought know knew said say meant mean feel felt wonder forget forgot seem understand
    understood hope wish guess plan got saw heard told made went took have\sto get(?!\s(?:up|to))
    mess ask learn appreciate keep\s\w+ing end"""
)
DOES = rf"(?!{NOT_A_DOING}\b)\w+"
HABIT = any_of(
    rf"{WE}(?:don'?t )?{en.FREQUENCY} {ADVERBS}{DOES}\b(?! (?:it|this|that|them)\b)",
    rf"{WE}{DOES}\b(?! (?:it|this|that|them)\b).*\b{RECURRING}\b",
    rf"(?:{RECURRING}|{en.FREQUENCY}) {WE}{DOES} ",
)

PASSING = any_of(
    r"\b(?:today|tonight|tomorrow|yesterday|right now|this (?:time|once|morning|evening|one))\b",
    r"\b(?:this|next) (?:week|weekend|afternoon)\b|\bfor now\b|\bin (?:fear|hope|denial)\b",
    r"\byou(?:r|rs)?\b|\ballergic$|\b(?:second|first|last|other) one\b",
    r" is (?:so|too|killing|driving|really|not|stressful|boring|hard|wrong|coming|due|a nightmare)\b",
)
