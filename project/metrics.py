"""`GET /metrics`. Every web process gives the same answer, for the whole installation."""

from collections.abc import Iterator
from itertools import accumulate

from django.conf import settings
from django.http import HttpResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString
from redis import RedisError

from conversations.turns.endings import running_replies
from core.metrics import tally
from core.models import Job, User

HISTOGRAMS = {
    "request": ("Until the response began, or the socket was accepted.", ["area", "status"]),
    "turn": ("From accepting a message to the end of its reply.", ["ending"]),
    "first_word": ("From accepting a message to the first word of its reply.", []),
}


class Installation(Collector):
    def collect(self) -> Iterator[Metric]:
        yield gauge("users", "Active accounts.", User.objects.filter(is_active=True).count())
        yield gauge("turns_running", "Replies being written.", running_replies().count())
        jobs = Job.objects.filter(state__in=Job.UNFINISHED)
        yield gauge("jobs_unfinished", "Imports that are queued or running.", jobs.count())
        try:
            from_redis = [queue_length(), *histograms()]
        except RedisError:
            from_redis = []
        yield gauge("redis_up", "Whether Redis answered.", bool(from_redis))
        yield from from_redis


def gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"rolecall_{name}", meaning, value)


def queue_length() -> Metric:
    waiting = tally.redis().llen(settings.CELERY_TASK_DEFAULT_QUEUE)
    return gauge("tasks_queued", "Tasks that no worker has taken.", waiting)


def histograms() -> list[HistogramMetricFamily]:
    families = {
        name: HistogramMetricFamily(f"rolecall_{name}_seconds", meaning, labels=labels)
        for name, (meaning, labels) in HISTOGRAMS.items()
    }
    for (name, *labels), (*counts, seconds) in sorted(tally.totals().items()):
        buckets = zip(map(floatToGoString, tally.BOUNDS), accumulate(counts), strict=True)
        families[name].add_metric(labels, list(buckets), seconds)
    return list(families.values())


def response() -> HttpResponse:
    return HttpResponse(generate_latest(Installation()), content_type=CONTENT_TYPE_PLAIN_0_0_4)
