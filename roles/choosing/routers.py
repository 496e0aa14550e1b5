"""Builds the classifier for an assistant's roles, once for each change to them."""

import hashlib
import json
import logging
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from django.db import connection, transaction

from inference import embeddings
from inference.classifier import Classifier, Example
from inference.embeddings import Vector
from inference.errors import ModelNotReadyError
from inference.text import fold_name
from roles.models import Assistant, Lesson, Role, RoleVectors
from roles.roster import Roster, roster_of

logger = logging.getLogger(__name__)

preparer = ThreadPoolExecutor(1, thread_name_prefix="router")


@dataclass(frozen=True)
class Router:
    roles: list[Role]
    classifier: Classifier | None


@dataclass
class Slot:
    """Whoever comes second waits for the first, instead of fitting the same thing again."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    classifier: Classifier | None = None


@lru_cache(maxsize=64)
def slot_for(examples: tuple[Example, ...]) -> Slot:
    """By content, so that all the assistants with only the built-in roles share one."""
    return Slot()


@lru_cache(maxsize=128)
def router_of(roster: Roster) -> Router:
    lessons = list(Lesson.objects.filter(assistant=roster.assistant_id))
    taught = {fold_name(lesson.text) for lesson in lessons}
    roles: list[Role] = []
    examples: list[Example] = []
    for role in roster.active:
        own_lessons = [lesson.text for lesson in lessons if lesson.role_id == role.pk]
        # With nothing to go on, the default role is reached through the gate alone.
        if role.is_default and not (role.capabilities or role.example_requests or own_lessons):
            continue
        examples += [
            Example(text, len(roles), is_label)
            for text, is_label in descriptions_of(role).items()
            if is_label or fold_name(text) not in taught
        ] + [Example(text, len(roles)) for text in own_lessons]
        roles.append(role)
    if not roles:
        return Router([], None)
    slot = slot_for(tuple(examples))
    with slot.lock:
        slot.classifier = slot.classifier or Classifier(examples, views_of(examples, roles))
    return Router(roles, slot.classifier)


def descriptions_of(role: Role) -> dict[str, bool]:
    """The texts that say what a role is for, and whether each is a label."""
    labels = [text.replace("_", " ") for text in (role.name, *role.capabilities)]
    if role.description and not role.is_default:
        labels.append(role.description)
    if len(labels) == 1 and not role.example_requests:
        labels.append(role.system_prompt)
    return dict.fromkeys(labels, True) | dict.fromkeys(role.example_requests, False)


def views_of(examples: Sequence[Example], roles: Sequence[Role]) -> Vector:
    stored = RoleVectors.objects.in_bulk([role.pk for role in roles])
    known: dict[str, Vector] = {}
    for role in roles:
        texts = list(descriptions_of(role))
        known |= zip(texts, role_vectors(role, texts, stored.get(role.pk)), strict=True)
    return np.array([known[e.text] if e.text in known else embed(e.text) for e in examples], "f")


def role_vectors(role: Role, texts: list[str], stored: RoleVectors | None) -> Vector:
    digest = hashlib.sha256(
        json.dumps([embeddings.MODEL_NAME, embeddings.VIEWS, texts]).encode()
    ).hexdigest()
    if stored and stored.digest == digest:
        shape = (len(texts), embeddings.VIEWS, embeddings.DIMENSIONS)
        return np.frombuffer(stored.data, np.float16).reshape(shape)
    vectors = np.array([embed(text) for text in texts])
    with transaction.atomic():
        # A row added while the role is being deleted would make the deletion fail.
        if Role.objects.select_for_update(no_key=True, skip_locked=True).filter(pk=role.pk):
            RoleVectors(role_id=role.pk, digest=digest, data=vectors.tobytes()).save()
    return vectors


@lru_cache(maxsize=2000)
def embed(text: str) -> Vector:
    return embeddings.views_of(text).astype(np.float16)


def prepare_soon(assistant_id: str) -> None:
    """Spares the next message the wait. If it comes first, it does the work itself."""
    preparer.submit(prepare, assistant_id)


def prepare(assistant_id: str) -> None:
    try:
        with suppress(Assistant.DoesNotExist, ModelNotReadyError):
            router_of(roster_of(Assistant.objects.get(pk=assistant_id)))
    except Exception:
        logger.exception("Could not prepare the router of %s", assistant_id)
    finally:
        connection.close()
