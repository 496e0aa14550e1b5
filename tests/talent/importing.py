"""Imports files as the worker would, without a server."""

from django.core.files.base import ContentFile

from core.jobs import running
from talent.access import get_pool
from talent.importing.job import create_job


def attempt(user, content, mapping=None):
    file = ContentFile(content.encode() if isinstance(content, str) else content, "file")
    job = create_job(user, get_pool(user), file, mapping or {})
    running.run(running.claim(user.pk))
    job.refresh_from_db()
    return job


def load(user, content, mapping=None):
    job = attempt(user, content, mapping)
    assert job.error is None
    return job.result


def people(user):
    return {person.name: person for person in get_pool(user).candidates.all()}
