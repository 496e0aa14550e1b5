from django.db.models import QuerySet

from core.access import get_or_raise
from core.models import User
from memory.errors import MemoryNotFoundError
from memory.models import Memory


def memories_of(user: User) -> QuerySet[Memory]:
    return Memory.objects.filter(assistant__user=user).defer("embedding")


def get_memory(user: User, memory_id: str) -> Memory:
    return get_or_raise(memories_of(user), memory_id, MemoryNotFoundError)
