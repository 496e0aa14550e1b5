"""Finds which parts of a message need a look-up, with no language model."""

import re
from functools import cache

import numpy as np

from inference.classifier import GATE, Classifier, Example
from inference.clauses import is_request
from inference.embeddings import views_of
from inference.text import fold
from roles.models import BuiltinTool

GENERAL = "general"
MAX_LENGTH = 1000
MAX_PARTS = 8

# Only a message with one of these words is worth embedding part by part.
CUES = re.compile(
    r"weather|forecast|\b(?:rain|snow|sunny|hot|cold|warm|wind)|umbrella|temperature|exchange"
    r"|currenc|[$€£¥]|\b(?:usd|eur|gbp|jpy|cny|twd|hkd|dollar|euro|pound|yen|yuan|won|rupee|peso"
    r"|franc|stock|share|ticker|trading|quote|price)|what time|\bdate\b|what day"
    r"|天气|气温|温度|几度|[雨雪伞冷热股币]|台风|汇率|[美欧日韩][元金圆]|英镑|几点|几号|星期几"
)
ABOUT_ONESELF = re.compile(
    r"\b(?:i|my|we)\b(?! (?:want|need|wonder|'d like))|我(?!想知道|要查|想查)"
)
PARTS = re.compile(
    r"[?!;。\n]+|\.\s|,(?!\d)|\b(?:and|also|plus|then)\b|还有|以及|顺便|另外|然后|[、和跟与]"
)
EXAMPLES = {
    BuiltinTool.WEATHER.value: """
        What's the weather in Madrid? | Will it rain tomorrow? | How cold is it in Oslo
        the forecast for the weekend | Do I need an umbrella | the temperature in Cairo
        明天高雄天气怎么样 | 会下雨吗 | 东京现在几度 | 查天气 | 要带伞吗""",
    BuiltinTool.EXCHANGE_RATE.value: """
        How much is 200 euros in yen? | the dollar exchange rate | convert 50 USD to GBP
        What's the pound worth today | 美元汇率是多少 | 一万日圆可以换多少台币 | 人民币兑欧元""",
    BuiltinTool.STOCK_QUOTE.value: """
        What is Microsoft's share price? | How is Nvidia stock doing | a quote for AAPL
        What is Tesla trading at | 微软股价多少 | 台积电股票今天涨还是跌""",
    BuiltinTool.DATE_TIME.value: """
        What time is it in Sydney? | What's today's date | what day is it | 现在几点 | 今天几号""",
    GENERAL: """
        Write a poem about rain | Why does it snow? | Explain what a stock option is
        I have a cold | How do exchange rates work? | Share this with my team | a quote on courage
        What temperature should I bake bread at | Is this a fair price for a used car?
        Suggest a restaurant | Translate this | Draft an email | What should I pack
        ideas for a first date | I spent 20 dollars on lunch | Should I invest in stocks?
        写一首关于雨的诗 | 为什么会有台风 | 什么是股票
        推荐一家餐厅 | 帮我写一封信 | 我该带什么""",
}


@cache
def classifier() -> Classifier:
    examples = [
        Example(text.strip(), index)
        for index, texts in enumerate(EXAMPLES.values())
        for text in re.split(r"[|\n]", texts.strip())
    ]
    return Classifier(examples, np.array([views_of(example.text) for example in examples]))


def topics_of(message: str) -> set[str]:
    """The tools that the message needs, and `GENERAL` if it also asks for anything else."""
    folded = fold(message)
    if len(folded) > MAX_LENGTH or not CUES.search(folded):
        return {GENERAL}
    if ABOUT_ONESELF.search(folded) and not (is_request(folded) or "?" in folded):
        return {GENERAL}
    topics = set()
    for part in list(filter(None, map(str.strip, PARTS.split(folded))))[:MAX_PARTS]:
        scores = classifier().scores(part, views_of(part))
        topic = list(EXAMPLES)[scores.argmax()]
        is_clear = classifier().confidences(scores)[scores.argmax()] >= GATE
        if topic != GENERAL and is_clear and CUES.search(part):
            topics.add(topic)
        elif is_request(part):
            topics.add(GENERAL)
    return topics or {GENERAL}
