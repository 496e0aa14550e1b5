"""Classes of English words."""

from memory.reading.patterns import phrases, words

NUMBER = words(
    r"""\d+(?:\.\d+)?\+? one two three four five six seven eight nine ten eleven twelve
    (?:thir|four|fif|six|seven|eigh|nine)teen
    (?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-[a-z]+)?"""
)
WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day"
MONTH = words(
    "january february march april may june july august september october november december"
)
ADVERB = phrases(
    """really, also, actually, still, just, now, currently, absolutely, totally, honestly, truly,
    basically, definitely, kinda, kind of, sort of, quite, pretty, very, super, severely, mildly,
    extremely, highly, slightly, strictly, completely, fully, much, strongly, personally, recently,
    finally, originally, officially, happily, newly, mainly, mostly, primarily, only, both, all,
    genuinely, seriously, simply, deathly, terribly, so, already, even, partially, a bit"""
)
FREQUENCY = phrases(
    """always, usually, often, never, normally, typically, generally, regularly, rarely, seldom,
    routinely, hardly ever, tend to, almost always, almost never, frequently"""
)
# Verbs that can share the subject of the clause before: "I live in Lima and work at Acme".
VERB = words(
    """am is lives? works? ha(?:ve|s) likes? loves? hates? prefers? enjoys? speaks? study teach
    owns? drives? plays? run manage use eat drink go do don't doesn't can't cannot was grew moved
    got take wear commute cycle swim walk wake train volunteer practi[cs]e keep graduated started
    quit need want would had haven't read write cook avoid follow rent suffer
    joined switched became adopted meditate jog hike lift"""
)
ONE_OF_A_KIND = words(
    "wife husband partner spouse girlfriend boyfriend fianc[eé]e? mum mom mother dad father"
)
RELATIVE = words(
    f"""{ONE_OF_A_KIND} (?:grand|step)?(?:daughter|son|kid|child|children) bab(?:y|ie) toddler twin
    boy girl teenager teen newborn sister brother sibling niece nephew roommate flatmate"""
)
PET = words(
    """dog cat pupp(?:y|ie) pup kitten pet rabbit bunn(?:y|ie) hamster parrot budgie bird horse
    goldfish tortoise turtle gecko snake ferret chicken pig retriever lab labrador beagle poodle
    terrier collie husky corgi shepherd spaniel bulldog pug dachshund greyhound tabby cockatiel"""
)
OCCUPATION = phrases(
    r"""nurse, doctor, teacher, engineer, developer, dev, programmer, designer, manager, lawyer,
    accountant, architect, student, professor, lecturer, researcher, analyst, consultant, chef,
    cook, baker, driver, pilot, writer, editor, journalist, translator, photographer, artist,
    \w+ologist, \w*therapist, scientist, dentist, pharmacist, chemist, economist, receptionist,
    \w+ician, surgeon, paramedic, midwife, vet, veterinarian, librarian, plumber, carpenter,
    mechanic, farmer, barista, bartender, waiter, waitress, cashier, officer, firefighter, soldier,
    assistant, director, founder, ceo, cto, cfo, recruiter, marketer, salesperson, solicitor,
    attorney, paralegal, tutor, coach, trainer, instructor, worker, freelancer, contractor, intern,
    hygienist, stylist, specialist, strategist, copywriter, realtor, banker, nanny, trader, postdoc,
    agent, administrator, attendant, clerk, illustrator, hairdresser, florist, welder, auditor"""
)
ROLE = words(
    f"""{OCCUPATION} mum mom mother dad father parent owner runner cyclist climber gamer beginner
    grad graduate undergrad freshman sophomore major retiree veteran expat user"""
)
NATIONALITY = words(
    """american british english scottish welsh irish canadian australian german french spanish
    italian dutch swiss swedish danish norwegian finnish polish greek turkish russian ukrainian
    portuguese brazilian mexican colombian peruvian chilean argentinian indian pakistani chinese
    taiwanese japanese korean vietnamese thai filipin[oa] indonesian malaysian singaporean
    nigerian kenyan egyptian iranian israeli czech romanian hungarian belgian austrian"""
)
LANGUAGE = words(f"{NATIONALITY} mandarin cantonese arabic hindi hebrew urdu tagalog swahili")
TRAIT = phrases(
    r"""vegan, vegetarian, pesc[ae]tarian, \w+[ -]intolerant, \w+[ -]free, allergic,
    intolerant, (?:pre-?)?diabetic, asthmatic, c[o]?eliac, dyslexic, autistic, epileptic, deaf,
    colou?r[ -]?blind, legally blind, hard of hearing, disabled, \w+[ -]?sighted, \w+[ -]handed,
    married, single, divorced, widowed, engaged(?! in| with), pregnant, retired, unemployed, sober,
    self[ -]employed, freelance, teetotal, bilingual, trilingual, fluent, muslim, jewish, catholic,
    christian, buddhist, hindu, atheist, religious, gay, lesbian, bisexual, trans, non-?binary,
    male, female, introverted, extroverted, neurodivergent, adopted, ana?emic, bipolar"""
)
COUNTRY = phrases(
    """us, usa, united states, america, uk, united kingdom, england, scotland, wales, ireland,
    canada, australia, new zealand, germany, france, spain, italy, portugal, netherlands, belgium,
    switzerland, austria, sweden, norway, denmark, finland, poland, greece, turkey, russia, brazil,
    mexico, peru, chile, argentina, colombia, india, china, taiwan, japan, korea, south korea,
    vietnam, thailand, malaysia, indonesia, philippines, nigeria, kenya, egypt, south africa,
    europe, asia, africa, california, texas, florida, ontario"""
)
# One can also move to these.
NOT_A_PLACE = words(
    """another next step tears marketing sales engineering management finance product python java
    typescript linux mac windows android"""
)
# What a person has one of at a time, so that a new value replaces the old.
FIGURE = phrases(
    r"""age, birthday, date of birth, address, e-?mail(?: address)?, (?:phone|mobile) number,
    height, weight, \w+ size, salary, rent, (?:wedding )?anniversary"""
)
LABEL = phrases(
    """(?:first |last |full |sur|nick|user)?name, hometown, time ?zone, blood (?:type|group), job,
    job title, occupation, profession, employer, major, nationality, pronouns, mother tongue,
    (?:native|first|main|primary) language, (?:star|zodiac) sign"""
)
FAVOURITE = r"(?:favou?rite|fave?|preferred|go-to)(?: [\w-]+){1,3}?"
