"""Plain questions in English, as verbose patterns over a gist, which has no spaces or articles."""

OPENING = """(?:(?:can|could|would|will) you | (?:can|could|may) i (?:ask|have|get|see|know)
    | do you know | i (?:want|need|would like) to (?:know|see))?
    (?:(?:tell|show|give|remind|read) (?:me)? (?:of|out)? | list | let me know)?"""
ENDING = "(?:again | yet | once more | one more time)?"

BE = "(?:is|are|am|was|were)"
IT = "(?:it|this|that|they)"
MUST = f"""(?:(?:do|should|shall|must|can|will|would) i (?:(?:need|have) to)?
    | {BE} i (?:supposed|meant|going) to | i (?:should|must|need to|have to) | to)"""
DONE = "(?:done|finished|completed?|over|ready)"
WHEN_DONE = f"(?:when|if|whether|that|once)? (?:{IT}|i)? {BE}? {DONE}"
STEPS = "(?:steps?|instructions?)"
TOOLS = "(?:tools?|equipment|materials?|supplies|gear|utensils|items|things|stuff|kit){1,2}"
LEFT = "(?:left|remaining|remains?|to go) (?:to do)?"
ADVICE = """(?:tips?|hints?|advice|details?|warnings?|precautions|risks
    | safety (?:notes?|tips|warnings)?)"""

WHAT_TO_DO = f"what {MUST} (?:do|be doing)"
A_STEP = f"""@ | what @ | @ what | what (?:{BE}|comes|happens) (?:up)? @ | what @ is
    | i do not know what to do @ | is there @
    | what does @ say | @? {WHAT_TO_DO} @? | what {BE} i doing | what i {BE} doing
    | what (?:{BE}|comes) @ (?:thing (?:to do)? | (?:thing)? {MUST} (?:do|take))
    | where (?:{BE} i|i {BE}) (?:at|up to)? | where did i (?:leave off|stop|get to)
    | (?:on|at)? what step (?:{BE} (?:i|{IT}) | i {BE} | {IT} is | comes | is)?
      (?:on|at|in|doing|up to|@)?
    | what is (?:step|going on|happening) | i lost (?:my place|track)
    | (?:repeat|say|read) (?:{IT}|@|{STEPS}) (?:out)? | repeat | come again | pardon"""
NEXT_STEP = f"""(?:what|anything|something) else (?:{MUST} do)? | what follows
    | (?:is there|{MUST} do) anything else (?:{MUST} do)?
    | where {MUST} go (?:from)? | how {MUST} (?:continue|proceed|go on)"""
PREVIOUS_STEP = "what did i do (?:last)?"
FIRST_STEP = f"""(?:how|where) {MUST} (?:start|begin|get started)
    | what (?:{MUST} do|is|comes) first | what {MUST} (?:start|begin) with"""
IS_IT_THAT_STEP = f"{BE} (?:i|{IT}) @"

REQUIRED_TOOLS = f"""
    (?:what {BE}?)? (?:all (?:of)?)? (?:required|needed|necessary|list of|of)? {TOOLS}
      (?:list | (?:that)? i (?:will)? need | {BE}? (?:needed|required|necessary|used))?
    | what (?:(?:kind of|other)? {TOOLS} | else)?
      (?:(?:do|will|would|might)? i (?:will)? (?:need|require) | {BE} (?:needed|required)
      | {MUST} (?:use|be using|prepare|get ready|have ready|gather)
      | does {IT}? (?:need|require|use)) (?:(?:for|to do) {IT}?)?
    | (?:do|will) i need (?:(?:any)? (?:special)? {TOOLS} | anything (?:else)?) (?:for {IT})?
    | (?:{BE} (?:there)?)? any {TOOLS} (?:needed|required|i need)?"""
COMPLETION_STATUS = rf"""{BE} (?:i|{IT}|step|everything)? (?:all)? {DONE} (?:with {IT})?
    | (?:have|did) i (?:finish|{DONE}) (?:{IT}|everything)? | (?:all)? {DONE} \?
    | is {IT} (?:it|all|everything|end) | completion (?:status)?
    | how (?:{MUST}|do you) (?:know|tell|see|check) {WHEN_DONE} | when {BE} (?:i|{IT})? {DONE}
    | (?:what|how) (?:should|does|will) {IT} look (?:like)? (?:{WHEN_DONE})?
    | (?:(?:can|may|should) i | {BE} i (?:ready to)?) (?:move on|continue|proceed|go on)"""
PROGRESS_OVERVIEW = f"""
    (?:(?:what|how) is)? (?:my|current)? (?:progress|status|overview|summary)
      (?:report|update|overview|check|far)?
    | how far (?:along|in|through)? (?:{BE} i | i {BE} | have i (?:got|gotten|come) | to go)?
      (?:along|in)?
    | how many (?:more)? {STEPS} (?:{BE} (?:there)? | (?:do|have|did) i (?:have|got)?
      | does {IT}? have)? (?:{LEFT}|{DONE}|do|finish)? (?:far)?
    | how (?:much|many) (?:more)? (?:{BE} (?:there)? | (?:do|have) i (?:have)?)?
      (?:{LEFT}|{DONE}) (?:far)?
    | how (?:much|many) (?:more|longer|further) | how {BE} i doing | what have i done (?:far)?
    | what {STEPS}? {BE}? {LEFT} | {STEPS} {LEFT} | remaining {STEPS}
    | {BE} (?:i|{IT}) (?:(?:almost|nearly|halfway|close to) (?:{DONE}|there|through|end)|halfway)
    | (?:{BE} there)? (?:any|many)? (?:more|other) {STEPS} (?:{LEFT}|to take)?
    | what percent(?:age)? (?:{BE} i? {DONE})? | how much progress (?:have|did) i (?:made|make)
    | (?:what are)? steps | how is it going"""
HELP = rf"""(?:i (?:need|want|could use))? (?:some|more)? (?:help|assistance|guidance) (?:me)?
      (?:out)? (?:with {IT})?
    | how (?:{MUST}|do you) do {IT}? (?:properly|correctly|safely)? | how does {IT}? work | how \?
    | (?:i {BE})? (?:bit|little)? (?:stuck|lost|confused) | what (?:does {IT}?|do you) mean
    | i (?:do not|can not) (?:understand|get|follow) {IT}?
    | (?:i do not know | (?:i {BE})? not sure) (?:what to do | how to do {IT}?)
    | (?:explain|clarify|describe|elaborate) {IT}? (?:to me)? (?:(?:in)? (?:more)? detail|more)?
    | (?:walk|talk|guide) me through {IT}? | tell me more
    | (?:{BE} there|do you have|what {BE})? (?:any|some|more)? {ADVICE} (?:(?:for|on) {IT})?
    | (?:(?:is there)? anything|what) {MUST}
      (?:be (?:careful|aware) (?:of|about|with)? | (?:watch|look) out (?:for)? | know|keep in mind)
    | how (?:long|much time) (?:(?:does|will|should) {IT}? take | is {IT}? | \?)
    | is {IT}? (?:safe|dangerous)"""
