"""A job's handler does a batch at a time, and commits each with the count of what is done."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path
from shutil import copyfileobj
from tempfile import NamedTemporaryFile
from typing import Any

import psycopg
from django.conf import settings
from django.core.files import File
from django.db import OperationalError, transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Now
from django.utils import translation
from django.utils.module_loading import import_string
from django.utils.translation import gettext_lazy as _

from core.errors import RoleCallError, TooManyJobsError
from core.jobs import leases
from core.models import Job, User

logger = logging.getLogger(__name__)

State = Job.State
Handler = Callable[[Job], Iterator[None]]

MAX_UNFINISHED = 20
# After so many seconds a job goes to the back of the queue, so that it holds nothing else up.
SLICE = 60
KEPT_FOR = timedelta(days=7)
# A lost connection, a deadlock, too many connections, a shutdown.
PASSING_STATES = ("08", "40", "53300", "57P")


class JobTakenError(Exception):
    """It was stopped, or its lease ran out and another worker has carried on with it."""


class JobStoppedError(RoleCallError):
    error_type = "JOB_STOPPED"
    message = _("The import was stopped. What it had imported stays.")


def create(user: User, handler: Handler, file: File, **arguments: Any) -> Job:
    if user.jobs.filter(state__in=Job.UNFINISHED).count() >= MAX_UNFINISHED:
        raise TooManyJobsError(limit=MAX_UNFINISHED)
    job = Job(
        user=user,
        handler=f"{handler.__module__}.{handler.__name__}",
        arguments=arguments,
        language=translation.get_language() or "",
    )
    job.file.save(job.pk, file)
    return job


@contextmanager
def local_copy(job: Job) -> Iterator[Path]:
    """For readers that need a path, which not every storage has."""
    with job.file.open("rb") as file, NamedTemporaryFile(dir=settings.RUN_DIR) as copy:
        copyfileobj(file, copy)
        copy.flush()
        yield Path(copy.name)


def advance(job: Job, count: int) -> None:
    """Call in the transaction that stores the batch, so that none is lost or done twice."""
    progress = {"done": job.done + count, "total": job.total, "result": job.result}
    ours = Job.objects.filter(pk=job.pk, done=job.done, state=State.RUNNING)
    if not ours.update(**progress, lease_expires_at=leases.expiry()):
        raise JobTakenError
    job.done += count


def waiting() -> QuerySet[Job]:
    abandoned = Q(state=State.RUNNING, lease_expires_at__lte=Now())
    return Job.objects.filter(Q(state=State.QUEUED) | abandoned)


def claim(user_id: int) -> Job | None:
    """A user's jobs run one at a time, in order."""
    with transaction.atomic():
        unfinished = Job.objects.filter(user=user_id, state__in=Job.UNFINISHED)
        job = unfinished.select_for_update().order_by("created_at").first()
        claimed = {"state": State.RUNNING, "lease_expires_at": leases.expiry()}
        return job if job and waiting().filter(pk=job.pk).update(**claimed) else None


def run(job: Job, report: Callable[[Job], None] = lambda job: None) -> None:
    deadline = time.monotonic() + SLICE
    try:
        with (
            leases.renewed(job),
            translation.override(job.language),
            closing(import_string(job.handler)(job)) as batches,
        ):
            for _batch in batches:
                report(job)
                if time.monotonic() > deadline:
                    break
            else:
                finish(job, State.DONE)
        leases.release(job)
    except JobTakenError:
        return
    except RoleCallError as error:
        finish(job, State.FAILED, error)
    except Exception as error:
        if is_passing(error):
            raise  # Its lease runs out, and it is taken up again.
        logger.exception("Job %s failed", job.pk)
        finish(job, State.FAILED, RoleCallError())


def is_passing(error: Exception) -> bool:
    """Whether Postgres is the cause, in a way that says nothing about the job."""
    cause = error.__cause__ if isinstance(error, OperationalError) else error
    if not isinstance(cause, psycopg.OperationalError):
        return False
    return cause.sqlstate is None or cause.sqlstate.startswith(PASSING_STATES)


def stop(jobs: QuerySet[Job]) -> None:
    """Once this returns they store nothing more, since no batch of theirs can `advance`."""
    for job in jobs.filter(state__in=Job.UNFINISHED):
        finish(job, State.FAILED, JobStoppedError())


def finish(job: Job, state: State, error: RoleCallError | None = None) -> None:
    outcome = {"error": error.as_dict()} if error else {"result": job.result}
    unfinished = Job.objects.filter(pk=job.pk, state__in=Job.UNFINISHED)
    unfinished.update(state=state, file="", **outcome)
    job.file.delete(save=False)
